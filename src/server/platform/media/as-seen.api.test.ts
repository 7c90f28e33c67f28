import { execFileSync, spawnSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { storedFiles } from '#test/support/files.ts';
import { mediaForm, samples } from '#test/support/media.ts';

const withFfmpeg = test.runIf(process.env.CI === 'true' || spawnSync('ffmpeg', ['-version']).status === 0);
const publish = (admin, file) => succeeded(admin.post('/api/feed', mediaForm([file], { noChild: true })));
const latestMedia = async (admin) => (await admin.read('/api/feed')).posts[0].medias[0];

/** The main colour of every frame in the file, played or not. */
async function coloursIn({ services }, bytes) {
  const path = join(services.config.DATA_DIR, 'served.mp4');
  await writeFile(path, bytes);
  const words = '-vf scale=1:1 -vsync passthrough -f rawvideo -pix_fmt rgb24 -'.split(' ');
  const dots = execFileSync('ffmpeg', ['-v', 'error', '-ignore_editlist', '1', '-i', path, ...words]);
  return Array.from({ length: dots.length / 3 }, (_, frame) => {
    const dot = [...dots.subarray(frame * 3, frame * 3 + 3)];
    return ['red', 'green', 'blue'][dot.indexOf(Math.max(...dot))];
  });
}

withFfmpeg.for(['off', 'ffmpeg'])(
  'with FFMPEG=%s, no trimmed frame is ever served',
  async (FFMPEG, { server, given }) => {
    server.set({ FFMPEG });
    const admin = await given.admin();
    expect(new Set(await coloursIn(server, samples.trimmed.bytes))).toEqual(
      new Set(['red', 'green', 'blue']),
    );

    const { medias } = await publish(admin, samples.trimmed);
    const first = await admin.get(medias[0].url);
    if (first.status === 200)
      expect(new Set(await coloursIn(server, first.bytes))).toEqual(new Set(['green']));

    await server.finishJobs();
    const colours = await coloursIn(server, (await admin.get((await latestMedia(admin)).url)).bytes);
    expect(new Set(colours)).toEqual(new Set(['green']));
    expect(colours.length).toBeGreaterThanOrEqual(FFMPEG === 'off' ? 10 : 20);
    expect(await storedFiles(server, admin.centerId)).toHaveLength(FFMPEG === 'off' ? 1 : 2);
  },
);

withFfmpeg('HEVC gives way to an H.264 copy, with a thumbnail', async ({ server, given }) => {
  server.set({ FFMPEG: 'ffmpeg' });
  const admin = await given.admin();
  await publish(admin, samples.hevc);
  await server.finishJobs();

  const { url, thumbnailUrl } = await latestMedia(admin);
  expect((await admin.get(url)).bytes.includes('avcC')).toBe(true);
  expect(await sharp((await admin.get(thumbnailUrl)).bytes).metadata()).toMatchObject({
    width: 96,
    height: 64,
  });
  expect(await storedFiles(server, admin.centerId)).toHaveLength(2);
});

test('a HEIC photo in Display P3 keeps its colours', async ({ given }) => {
  const admin = await given.admin();
  const { medias } = await publish(admin, samples.p3);
  const dot = await sharp((await admin.get(medias[0].url)).bytes)
    .resize(1, 1)
    .raw()
    .toBuffer();
  for (const [channel, value] of [230, 30, 40].entries())
    expect(Math.abs(dot[channel] - value)).toBeLessThan(8);
});

test('an image that would take too much memory is refused from its header', async ({ given }) => {
  const bytes = await sharp(samples.png.bytes)
    .jpeg({ progressive: true, chromaSubsampling: '4:4:4' })
    .toBuffer();
  const size = bytes.indexOf('ffc2', 0, 'hex') + 5;
  for (const at of [size, size + 2]) bytes.writeUInt16BE(10_000, at);
  const { status, body } = await (
    await given.admin()
  ).post('/api/feed', mediaForm([{ ...samples.jpeg, bytes }], { noChild: true }));
  expect([status, body.error]).toEqual([413, expect.stringContaining('rotated.jpg')]);
});
