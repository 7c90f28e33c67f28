import { sql } from 'drizzle-orm';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { uniqueEmail } from '#test/support/given.ts';
import { textOfPdf } from '#test/support/pdf.ts';

const november = '/api/payment-history/2026/11';

async function billTo(given, ...payers) {
  const guardians = payers.map(({ id }) => ({ parentId: id, share: 100 / payers.length }));
  await given.plan(await given.child({ guardians }), await given.nanny(), ['2026-11-02', '2026-11-03']);
}

const withPdf = (mails) => mails.filter(({ attachments }) => attachments.length > 0);

test('closing sends each payer their own PDF once, in their language, even with e-mails off', async ({
  given,
  mailTo,
}) => {
  const admin = await given.admin();
  const mother = await given.parent({ name: '<b>Anaïs</b> Roy' });
  const father = await given.parent({ name: 'Tom Hill' });
  await succeeded(father.put('/api/user/language', { language: 'en' }));
  await succeeded(father.put('/api/user/me', { notifyByEmail: false }));
  await billTo(given, mother, father);
  expect(await admin.read(`${november}/review`)).toMatchObject({ sendsMail: true, payersWithoutEmail: [] });

  await succeeded(admin.post(`${november}/close`));
  await succeeded(admin.post(`${november}/close`));

  const [hers, ...more] = withPdf(await mailTo(mother.email));
  const his = await mailTo(father.email);
  expect(more).toEqual([]);
  expect(hers.subject).toBe('Votre facture de novembre 2026 · Les Lucioles');
  expect(hers.text).toContain('Bonjour <b>Anaïs</b> Roy,');
  expect(hers.text).toContain('Montant : 2,00\u00a0€');
  expect(hers.html).not.toContain('<b>');
  expect(his).toMatchObject([{ subject: 'Your invoice for November 2026 · Les Lucioles' }]);
  expect(his[0].attachments).toMatchObject([{ filename: 'facture-2026-11-Hill.pdf' }]);
  const [{ invoiceNumber }] = await father.read(november);
  const pdf = await textOfPdf(his[0].attachments[0].content);
  expect([invoiceNumber, 'Tom Hill', 'Anaïs'].map((words) => pdf.includes(words))).toEqual([
    true,
    true,
    false,
  ]);
  expect((await father.read('/api/notifications')).items[0]).toMatchObject({
    body: expect.stringContaining(invoiceNumber),
  });
  expect(JSON.stringify(await father.read('/api/notifications'))).toContain('/payment-history?month=2026-11');
});

test('a payer who has left, or has no account, gets the invoice without a link', async ({
  given,
  mailTo,
  server,
}) => {
  const admin = await given.admin();
  const departed = await given.parent();
  const accountless = await given.parent({ name: 'Tom Hill' });
  const unreachable = await succeeded(admin.post('/api/parent', { name: 'Paul Sans' }));
  await billTo(given, departed, accountless);
  await billTo(given, unreachable);
  await succeeded(accountless.delete('/api/user', { password: 'correct horse battery' }));
  await succeeded(admin.delete(`/api/parent/${departed.id}`));
  expect((await admin.read(`${november}/review`)).payersWithoutEmail).toEqual(['Paul Sans']);

  expect((await succeeded(admin.post(`${november}/close`))).issued).toHaveLength(3);
  for (const { email } of [departed, accountless]) {
    expect(withPdf(await mailTo(email))).toMatchObject([{ text: expect.not.stringContaining('http') }]);
  }
  expect(
    await server.query(admin.centerId, sql`select 1 from notifications where link like '/pay%'`),
  ).toEqual([]);
});

test('an invoice that is waiting to leave follows a corrected address', async ({
  given,
  mailTo,
  mailServer,
  server,
}) => {
  const admin = await given.admin();
  const parent = await given.parent();
  await billTo(given, parent);
  await server.finishJobs();
  mailServer.isDown = true;
  await succeeded(admin.post(`${november}/close`));
  await server.finishJobs();
  expect(await admin.read(`${november}/delivery`)).toEqual({
    sendsMail: true,
    sent: 0,
    pending: 0,
    failed: 1,
  });
  const { email } = await succeeded(admin.put(`/api/parent/${parent.id}`, { email: uniqueEmail() }));

  mailServer.isDown = false;
  await server.retryFailedJobs();
  expect(await admin.read(`${november}/delivery`)).toMatchObject({ sent: 1, failed: 0 });
  expect([withPdf(await mailTo(parent.email)).length, withPdf(await mailTo(email)).length]).toEqual([0, 1]);
  expect((await admin.read('/api/admin/emaillogs?q=F-2026')).items).toMatchObject([
    { recipients: [email], status: 'sent', invoiceNumber: 'F-2026-0001' },
  ]);
});

test('a reminder that the mail server refused is none, and can be sent again the same day', async ({
  given,
  server,
  clock,
  mailServer,
  mailTo,
}) => {
  const admin = await given.admin();
  const nanny = await given.nanny();
  const parent = await given.parent();
  await given.plan(await given.child({ parentId: parent.id }), nanny, ['2026-11-02']);
  await given.settings({ invoiceDueDays: 0 });
  await admin.post('/api/payment-history/2026/11/close');
  const earlier = (await mailTo(parent.email)).length;
  async function remind() {
    const { body } = await admin.post('/api/payment-history/reminders', { parentIds: [parent.id] });
    await server.finishJobs();
    const [{ remindedOn, reminderMail }] = await admin.read('/api/payment-history/balances');
    return [body.reminded.length, remindedOn, reminderMail];
  }

  clock.set('2026-12-17T10:00:00+01:00');
  mailServer.isDown = true;
  expect(await remind()).toEqual([1, null, 'error']);
  mailServer.isDown = false;
  expect(await remind()).toEqual([1, '2026-12-17', 'sent']);
  await server.retryFailedJobs();
  expect(await mailTo(parent.email)).toHaveLength(earlier + 1);
});
