/*
 * How much the built server's memory grows while it receives a 1 GB video, rebuilds it and serves it.
 * Run `npm run build`, then `npx tsx bench/upload-memory.ts [video]`. It needs Linux and 3 GB of disk.
 */
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { Upload } from 'tus-js-client';
import { succeeded } from '#test/support/client.ts';
import { frimousse } from '#test/support/command.ts';
import { newDataFolder, prepareTemplate } from '#test/support/data-folder.ts';
import { createGiven } from '#test/support/given.ts';
import { writeLongVideo } from './long-video.ts';

const budget = 150;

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
  console.log(
    `A video of ${Math.round(size / 2 ** 20)} MB. The server holds ${Math.round(memory.lowest)} MB.`,
  );

  async function step(name, work) {
    const start = performance.now();
    const result = await work();
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    console.log(`${name} in ${seconds} s: grown by ${Math.round(memory.growth)} MB at most`);
    return result;
  }

  const { uploadUrl, storagePath } = await succeeded(admin.post('/api/uploads/supabase/sign', { size }));
  // In one request, which is harder on the server than the pages' chunks.
  await step(
    'Received',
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
  const { medias } = await step('Rebuilt', () =>
    succeeded(admin.post('/api/feed', { storagePaths: [storagePath], noChild: true })),
  );
  await step('Served', async () => {
    const { ok, body } = await fetch(url + medias[0].url, { headers });
    if (!ok) throw new Error('The video is not served');
    await body.pipeTo(new WritableStream());
  });
  clearInterval(memory.timer);
  return memory.growth;
}

await prepareTemplate();
const folder = await newDataFolder();
const server = frimousse(['serve'], { DATA_DIR: folder.path });
try {
  const video = process.argv[2] ?? (await writeLongVideo(join(folder.path, 'long.mp4')));
  while (!server.stdout.includes('ready at')) {
    if (server.child.exitCode !== null) throw new Error(`The server did not start: ${server.stderr}`);
    await pause(100);
  }
  const growth = await measure(/ready at (\S+)/.exec(server.stdout)[1], server.child.pid, video);
  console.log(`${growth < budget ? 'Within' : 'Over'} the budget of ${budget} MB.`);
  process.exitCode = growth < budget ? 0 : 1;
} finally {
  server.child.kill();
  await server.ended;
  await folder.remove();
}
