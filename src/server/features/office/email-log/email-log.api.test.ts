import { sql } from 'drizzle-orm';
import { day, hour } from '#server/platform/clock.ts';
import { withoutLinks } from '#server/platform/mail/delivery.ts';
import { createMailer } from '#server/platform/mail/mailer.ts';
import { expect, runSchedule, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { password, uniqueEmail } from '#test/support/given.ts';
import { invite, tokenIn } from '#test/support/mail-server.ts';
import { textOfPdf } from '#test/support/pdf.ts';

const log = '/api/admin/emaillogs';
const latest = async (admin, query = '') => (await admin.read(`${log}?${query}`)).items[0];
const resend = (admin, { id }) => admin.post(`${log}/${id}/resend`);

async function issueInvoice(given) {
  const parent = await given.parent();
  await given.plan(await given.child({ parentId: parent.id }), await given.nanny(), ['2026-11-02']);
  await succeeded((await given.admin()).post('/api/payment-history/2026/11/close'));
  return parent;
}

test('the log counts, filters and searches the centre’s own mail', async ({
  given,
  server,
  clock,
  mailServer,
}) => {
  const admin = await given.admin();
  await invite(await given.anotherCenter().admin(), 'Éloïse Ailleurs');
  clock.set('2026-12-31T23:59:00+01:00');
  const first = await invite(admin, 'Éloïse Dubœuf');
  await server.finishJobs();
  clock.set('2027-01-01T00:00:00+01:00');
  mailServer.isDown = true;
  const second = await invite(admin);
  await server.finishJobs();

  expect(await admin.read(log)).toMatchObject({
    counts: { total: 2, sent: 1, pending: 0, error: 1 },
    firstMonth: '2026-12',
    hasMailServer: true,
    items: [
      { recipients: [second.email], status: 'error', error: expect.stringContaining('421'), sentAt: null },
      { recipients: [first.email], recipientName: 'Éloïse Dubœuf', status: 'sent', invoiceNumber: null },
    ],
  });
  const found = async (query) => (await admin.read(`${log}?${query}`)).items.flatMap((it) => it.recipients);
  expect(await found('month=2026-12')).toEqual([first.email]);
  expect(await found('month=2027-01')).toEqual([second.email]);
  expect(await found('status=error')).toEqual([second.email]);
  expect(await found('q=ELOISE duboeuf invitation')).toEqual([first.email]);
  expect(await found('q=%25')).toEqual([]);
  expect(await found('page=&month=&q=&status=')).toHaveLength(2);
  for (const query of ['month=2026-13', 'status=lost', 'page=0', 'q=%00']) {
    expect((await admin.get(`${log}?${query}`)).status, query).toBe(400);
  }
});

test('pages hold twenty, and one past the end gives the last', async ({ given }) => {
  const admin = await given.admin();
  for (let count = 0; count < 21; count += 1) await invite(admin);
  const [one, last] = [await admin.read(log), await admin.read(`${log}?page=9`)];
  expect([one.items.length, one.pages, last.items.length, last.page]).toEqual([20, 2, 1, 2]);
  expect(new Set([...one.items, ...last.items].map(({ id }) => id)).size).toBe(21);
});

test('the export follows the filters, and a name that looks like a formula stays text', async ({
  given,
  server,
}) => {
  const admin = await given.admin();
  const { email } = await invite(admin, '=1+1');
  await invite(admin);
  await server.finishJobs();

  const { bytes, headers } = await admin.get(`${log}/export?q=${email}`);
  expect(headers.get('content-type')).toBe('text/csv; charset=utf-8');
  expect(bytes.toString().split('\r\n')).toEqual([
    '\ufeffDate;Objet;Destinataire;Adresse;Facture;Statut;Envoyé le;Erreur',
    `15/12/2026 10:00;Les Lucioles : votre invitation sur Frimousse;'=1+1;${email};;Envoyé;15/12/2026 10:00;`,
    '',
  ]);
});

test('an invoice opens from the log, and is sent again as a new message', async ({ given, mailTo }) => {
  const admin = await given.admin();
  const { email } = await issueInvoice(given);
  const before = await mailTo(email);
  const line = await latest(admin, 'q=F-2026-0001');

  const { bytes, headers } = await admin.get(`${log}/${line.id}/invoice?inline=true`);
  expect(headers.get('content-disposition')).toMatch(/^inline/);
  expect(await textOfPdf(bytes)).toContain('F-2026-0001');

  expect((await resend(admin, line)).body).toMatchObject({ status: 'sent', recipient: email });
  const after = await mailTo(email);
  expect(new Set(after.map(({ messageId }) => messageId)).size).toBe(before.length + 1);
  expect(after.at(-1).attachments).toHaveLength(1);
  expect((await admin.read(`${log}?q=F-2026-0001`)).counts.sent).toBe(2);
});

test('resending gives its outcome, and the retries then send no second copy', async ({
  given,
  mailTo,
  mailServer,
  server,
}) => {
  const admin = await given.admin();
  mailServer.isDown = true;
  const { email } = await invite(admin);
  await server.finishJobs();
  const line = await latest(admin);
  expect((await admin.get(`${log}/${line.id}/invoice`)).status).toBe(404);
  expect((await resend(admin, line)).body).toMatchObject({
    status: 'error',
    error: expect.stringContaining('421'),
  });

  mailServer.isDown = false;
  expect((await resend(admin, line)).body).toEqual({
    id: line.id,
    recipient: email,
    status: 'sent',
    error: null,
  });
  await server.retryFailedJobs();
  const [mail, ...others] = await mailTo(email);
  expect(others).toEqual([]);

  await succeeded(given.visitor().post('/api/auth/accept-invite', { token: tokenIn(mail.text), password }));
  expect(await resend(admin, line)).toMatchObject({ status: 409, body: { code: 'email_out_of_date' } });
  expect((await admin.read(log)).counts.total).toBe(1);
});

test('a reset link reaches only its owner, and is resent only within its hour', async ({
  given,
  mailTo,
  clock,
}) => {
  const [admin, parent] = [await given.admin(), await given.parent()];
  await succeeded(given.visitor().post('/api/auth/forgot', { email: parent.email }));
  await mailTo(parent.email);
  const line = await latest(admin);

  const answers = [await resend(admin, line), await admin.get(log), await admin.get(`${log}/export`)];
  const tokens = (await mailTo(parent.email)).map(({ text }) => tokenIn(text));
  expect(tokens).toHaveLength(2);
  for (const { bytes } of answers) {
    expect([...tokens, 'token', 'http', 'payload'].filter((secret) => bytes.includes(secret))).toEqual([]);
  }

  clock.advance(hour);
  expect((await latest(admin)).canResend).toBe(false);
  expect((await resend(admin, line)).status).toBe(409);
  clock.set();
  const { email } = await succeeded(admin.put(`/api/parent/${parent.id}`, { email: uniqueEmail() }));
  expect((await resend(admin, line)).status).toBe(409);
  expect(await mailTo(email)).toMatchObject([{ subject: expect.stringContaining('invitation') }]);
  expect((await admin.read(log)).items.find(({ id }) => id === line.id).canResend).toBe(false);
});

test('a mail server’s answer is logged without the link that it quotes', () => {
  expect(withoutLinks('554 Spam: <https://example.org/invite?token=abc> listed')).toBe(
    '554 Spam: […] listed',
  );
});

test('what was pending without a mail server can be sent once there is one', async ({
  serverWith,
  mailServer,
  mailTo,
}) => {
  const { given, services, finishJobs } = await serverWith({});
  const admin = await given.admin();
  const { email } = await invite(admin);
  await finishJobs();
  const { hasMailServer, items } = await admin.read(log);
  expect([hasMailServer, items]).toMatchObject([false, [{ status: 'pending', canResend: false }]]);
  expect((await resend(admin, items[0])).body.code).toBe('no_mail_server');
  expect((await admin.read('/api/payment-history/2026/11/review')).sendsMail).toBe(false);

  services.config.SMTP_URL = mailServer.url;
  services.mailer = createMailer(services.config);
  expect((await resend(admin, items[0])).body.status).toBe('sent');
  expect(await mailTo(email)).toHaveLength(1);
});

test('after a year only the invoices’ lines are kept', async ({ given, server, clock }) => {
  const admin = await given.admin();
  await invite(admin);
  await issueInvoice(given);
  await server.finishJobs();
  const kept = async () => {
    await runSchedule(server, 'email-log.tidy');
    return (await server.query(admin.centerId, sql`select template from emails`)).map((row) => row.template);
  };

  clock.advance(364 * day);
  expect(await kept()).toContain('invitation');
  clock.advance(2 * day);
  expect(await kept()).toEqual(['invoice']);
});
