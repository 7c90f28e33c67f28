import { expect, onTestFinished, test } from 'vitest';
import { succeeded } from '#test/support/client.ts';
import { serve } from '#test/support/command.ts';
import { newDataFolder } from '#test/support/data-folder.ts';
import { createGiven } from '#test/support/given.ts';
import { mediaForm, samples } from '#test/support/media.ts';

test('the built server finds its worker thread, for HEIC and for video', async () => {
  const folder = await newDataFolder();
  onTestFinished(folder.remove);
  const server = await serve({ DATA_DIR: folder.path });
  onTestFinished(() => server.stop());

  const admin = await createGiven(server.url).admin();
  const post = await succeeded(
    admin.post('/api/feed', mediaForm([samples.heic, samples.mov], { noChild: true })),
  );
  expect(post.medias.map(({ type }) => type)).toEqual(['image/jpeg', 'video/mp4']);
});
