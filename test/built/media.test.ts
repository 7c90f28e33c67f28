import { expect, test } from 'vitest';
import { succeeded } from '#test/support/client.ts';
import { mediaForm, samples } from '#test/support/media.ts';
import { folder, start } from '#test/support/processes.ts';

test('the built server finds its worker thread, for HEIC and for video', async () => {
  const admin = await (await start({ DATA_DIR: await folder() })).given.admin();
  const post = await succeeded(
    admin.post('/api/feed', mediaForm([samples.heic, samples.mov], { noChild: true })),
  );
  expect(post.medias.map(({ type }) => type)).toEqual(['image/jpeg', 'video/mp4']);
});
