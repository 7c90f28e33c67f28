import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { simpleParser } from 'mailparser';
import { day } from '#server/platform/clock.ts';
import { expect, runSchedule, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { uniqueEmail } from '#test/support/given.ts';
import { invite } from '#test/support/mail-server.ts';

const logOf = (server, { centerId }) =>
  server.query(centerId, sql`select recipient, status, error from emails`);

test('a mail has a text and an HTML part, and names arrive as text', async ({ given, mailTo, server }) => {
  const admin = await given.admin();
  await given.settings({ name: 'Lucioles\r\nBcc: spy@example.org' });
  const { email } = await invite(admin, '<b>Zoé</b>');

  const [mail, ...others] = await mailTo(email);
  expect(others).toEqual([]);
  expect(mail).toMatchObject({
    recipients: [email],
    subject: 'Lucioles Bcc: spy@example.org : votre invitation sur Frimousse',
  });
  expect(mail.text).toContain('Bienvenue, <b>Zoé</b>');
  expect(mail.html).toContain('Bienvenue, &#60;b&#62;Zoé&#60;/b&#62;');
  expect(await logOf(server, admin)).toEqual([{ recipient: email, status: 'sent', error: null }]);
});

test('with the mail server down the action succeeds, and the mail leaves once it is back', async ({
  given,
  mailTo,
  mailServer,
  server,
}) => {
  const admin = await given.admin();
  mailServer.isDown = true;
  const { email } = await invite(admin);
  expect(await mailTo(email)).toEqual([]);
  expect(await logOf(server, admin)).toMatchObject([
    { status: 'error', error: expect.stringContaining('421') },
  ]);

  mailServer.isDown = false;
  await server.retryFailedJobs();
  expect(await mailTo(email)).toHaveLength(1);
  expect(await logOf(server, admin)).toMatchObject([{ status: 'sent', error: null }]);
});

test('an action that is rolled back sends nothing', async ({ given, mailTo, server }) => {
  const admin = await given.admin();
  const email = uniqueEmail();
  const child = {
    name: 'Zoé',
    sexe: 'feminin',
    birthDate: '2025-01-01',
    guardians: [{ name: 'Sofia', email, share: 90 }],
  };

  expect((await admin.post('/api/children', child)).body.code).toBe('shares_not_100');
  expect(await mailTo(email)).toEqual([]);
  expect(await logOf(server, admin)).toEqual([]);
});

test('a link waiting to leave is withdrawn when the address is corrected', async ({
  given,
  mailTo,
  mailServer,
  server,
}) => {
  const admin = await given.admin();
  mailServer.isDown = true;
  const { id, email: mistyped } = await invite(admin);
  await server.finishJobs();
  mailServer.isDown = false;
  const { email } = await succeeded(admin.put(`/api/parent/${id}`, { email: uniqueEmail() }));

  await server.retryFailedJobs();
  expect([(await mailTo(mistyped)).length, (await mailTo(email)).length]).toEqual([0, 1]);
});

test('without a mail server a message stays pending, in an owner-only folder, for a week', async ({
  serverWith,
}) => {
  const server = await serverWith({});
  server.clock.set(new Date());
  const admin = await server.given.admin();
  await invite(admin);
  await server.finishJobs();

  const outbox = join(server.services.config.DATA_DIR, 'outbox');
  const [name] = await readdir(outbox);
  expect(await logOf(server, admin)).toMatchObject([{ status: 'pending' }]);
  expect((await simpleParser(await readFile(join(outbox, name)))).text).toContain('/invite?token=');
  expect([(await stat(outbox)).mode & 0o777, (await stat(join(outbox, name))).mode & 0o777]).toEqual([
    0o700, 0o600,
  ]);

  server.clock.advance(6 * day);
  await runSchedule(server, 'system.tidy');
  expect(await readdir(outbox)).toEqual([name]);
  server.clock.advance(2 * day);
  await runSchedule(server, 'system.tidy');
  expect(await readdir(outbox)).toEqual([]);
});

test('a refusal of the sender is tried again, and replies go to the centre', async ({
  given,
  server,
  mailServer,
  mailTo,
}) => {
  const admin = await given.admin();
  await given.settings({ email: 'accueil@example.org' });
  await server.finishJobs();
  mailServer.refusesSender = true;
  const { email } = await invite(admin);
  const early = await mailTo(email);
  mailServer.refusesSender = false;
  await server.retryFailedJobs();

  expect(early).toEqual([]);
  expect((await mailTo(email)).map(({ replyTo }) => replyTo.text)).toEqual(['accueil@example.org']);
});
