/* How much the built server's memory grows while it receives a 1 GB video, rebuilds it and serves it. */
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Upload } from 'tus-js-client';
import { succeeded } from '#test/support/client.ts';
import { serve } from '#test/support/command.ts';
import { newDataFolder } from '#test/support/data-folder.ts';
import prepareTemplate from '#test/support/embedded.setup.ts';
import { createGiven } from '#test/support/given.ts';
import { writeLongVideo } from './long-video.ts';
import { figure } from './report.ts';

function residentMegabytes(pid) {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
}

/** Growth is counted from the lowest point so far, so that memory freed after the start hides nothing. */
function watchMemory(pid) {
  const seen = { lowest: residentMegabytes(pid), growth: 0 };
  seen.timer = setInterval(() => {
    const now = residentMegabytes(pid);
    seen.lowest = Math.min(seen.lowest, now);
    seen.growth = Math.max(seen.growth, now - seen.lowest);
  }, 10).unref();
  return seen;
}

async function measure(url, pid, video) {
  const admin = await createGiven(url).admin();
  const headers = { cookie: admin.cookie };
  const { size } = statSync(video);
  await pause(10_000);
  const memory = watchMemory(pid);

  async function step(name, work) {
    const start = performance.now();
    const result = await work();
    figure(name, (performance.now() - start) / 1000, ' s');
    return result;
  }

  const { uploadUrl, storagePath } = await succeeded(admin.post('/api/uploads/supabase/sign', { size }));
  // In one request, which is harder on the server than the pages' chunks.
  await step(
    'received in',
    () =>
      new Promise((onSuccess, onError) => {
        new Upload(createReadStream(video), {
          uploadUrl: url + uploadUrl,
          headers,
          onSuccess,
          onError,
        }).start();
      }),
  );
  const { medias } = await step('rebuilt in', () =>
    succeeded(admin.post('/api/feed', { storagePaths: [storagePath], noChild: true })),
  );
  await step('served in', async () => {
    const { ok, body } = await fetch(url + medias[0].url, { headers });
    if (!ok) throw new Error('The video is not served');
    await body.pipeTo(new WritableStream());
  });
  clearInterval(memory.timer);
  return memory.growth;
}

/** It needs 3 GB of disk. */
export async function reportUpload() {
  await prepareTemplate();
  const folder = await newDataFolder();
  const server = await serve({ DATA_DIR: folder.path });
  try {
    const video = await writeLongVideo(join(folder.path, 'long.mp4'));
    figure('memory grew by', await measure(server.url, server.pid, video), ' MB', 150);
  } finally {
    await server.stop();
    await folder.remove();
  }
}
