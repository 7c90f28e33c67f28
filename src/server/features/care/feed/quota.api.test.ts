import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { formWith, samplePdf } from '#test/support/files.ts';
import { mediaForm, samples, signFor } from '#test/support/media.ts';

test('a trial has 2 GB for the feed, and a prescription never waits for room', async ({ given, server }) => {
  server.set({ SUBSCRIPTIONS: 'on' });
  const admin = await given.admin();
  const child = await given.child();
  for (let upload = 0; upload < 2; upload++)
    await signFor(admin, { ...samples.mp4, bytes: { length: 2 ** 30 } });

  const third = { filename: 'clip.mp4', contentType: 'video/mp4', prefix: 'feed', size: 1000 };
  expect((await admin.post('/api/uploads/supabase/sign', third)).body.code).toBe('storage_quota');
  expect((await admin.post('/api/feed', mediaForm([samples.jpeg], { noChild: true }))).body.code).toBe(
    'storage_quota',
  );
  await succeeded(admin.post(`/api/children/${child.id}/prescription`, formWith('prescription', samplePdf)));
});
