import { expect } from 'vitest';
import { test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { identity } from '#test/support/given.ts';
import { treasurer } from '#test/support/admins.ts';
import { formWith, samplePdf } from '#test/support/files.ts';
import { textOfPdf } from '#test/support/pdf.ts';
import { psuFamily } from '#test/support/takeover.ts';

test('finance closes a month in which a child was ill, and learns nothing of the illness', async ({
  given,
  server,
}) => {
  const { admin, parent, child } = await psuFamily(given);
  const finance = await treasurer(given);
  await given.settings(identity);
  await succeeded(admin.put(`/api/children/${child.id}`, { allergies: 'Arachide' }));
  await succeeded(admin.put(`/api/children/${child.id}/disability`, { hasDisability: true }));
  const absence = await succeeded(
    admin.post('/api/absences', {
      childId: child.id,
      firstDay: '2026-11-02',
      lastDay: '2026-11-13',
      reason: 'certified_illness',
      note: 'Varicelle',
    }),
  );
  await succeeded(parent.post(`/api/absences/${absence.id}/certificate`, formWith('file', samplePdf)));
  await succeeded(
    parent.post('/api/absences', {
      childId: child.id,
      firstDay: '2026-12-16',
      lastDay: '2026-12-18',
      reason: 'illness',
      note: 'Otite',
    }),
  );
  const statement = `2026-11_${parent.id}`;
  const paths = [
    '/api/payment-history/2026/11',
    '/api/payment-history/2026/11/review',
    '/api/payment-history/2026/11/export',
    `/api/payment-history/${statement}/days`,
    `/api/children/${child.id}/declared-days/2026-11`,
    `/api/parent/${parent.id}`,
    `/api/parent/${parent.id}/account`,
    '/api/allowances/declarations/2026?kind=actual',
    '/api/children',
    '/api/dashboard?todo=true',
    '/api/notifications',
    '/api/search?q=Zo',
  ];
  const telling =
    /illness|"waiting"|maladie|carence|certificat\b|Varicelle|Otite|Arachide|"hasDisability":true/i;
  async function leaksTo(person) {
    const leaks = [];
    for (const path of paths) if (telling.test((await person.get(path)).bytes)) leaks.push(path);
    return leaks;
  }
  expect(await leaksTo(finance)).toEqual([]);

  await succeeded(finance.post('/api/payment-history/2026/11/close'));
  await server.finishJobs();

  expect(await leaksTo(finance)).toEqual([]);
  expect(await leaksTo(admin)).toContain(`/api/payment-history/${statement}/days`);
  const invoiceFor = async (person) =>
    textOfPdf((await person.get(`/api/payment-history/invoice/${statement}`)).bytes);
  expect([telling.test(await invoiceFor(finance)), telling.test(await invoiceFor(parent))]).toEqual([
    false,
    true,
  ]);
});

test('finance sets how the centre bills, and nothing of who may see what', async ({ given }) => {
  const [admin, finance] = [await given.admin(), await treasurer(given)];
  const statusOf = async (fields) => (await finance.put('/api/centers/settings', fields)).status;

  expect([
    await statusOf({
      invoiceDueDays: 20,
      was: { invoiceDueDays: (await finance.read('/api/centers/settings')).invoiceDueDays },
    }),
    await statusOf({ illnessWaitingDays: 0 }),
    await statusOf({ requiresSecondFactor: false }),
    await statusOf({ teamSharesChildren: true }),
  ]).toEqual([200, 403, 403, 403]);
  await succeeded(admin.delete(`/api/admins/${finance.id}`));
  expect((await finance.get('/api/user/me')).status).toBe(401);
});
