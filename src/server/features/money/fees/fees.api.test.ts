import { expect, test } from '#test/support/api.ts';
import { logEntry, record } from '#test/support/attendance.ts';
import { owingFamilies } from '#test/support/bank.ts';
import { succeeded } from '#test/support/client.ts';
import { weekOf } from '#test/support/given.ts';

async function attach(admin, fee, target) {
  const { id } = await succeeded(admin.post('/api/fees', { name: 'Frais', from: '2026-01', ...fee }));
  return succeeded(admin.post(`/api/fees/${id}/links`, { from: '2026-11', ...target }));
}

const linesOf = async (admin, month = 11) =>
  (await admin.read(`/api/payment-history/2026/${month}`)).map(({ adjustments }) =>
    adjustments.map(({ amount }) => amount),
  );

const logLunch = (admin, child, day) =>
  logEntry(admin, child, 'meal', `${day}T12:00:00+01:00`, { meal: 'lunch', eaten: 'all' });

test('each kind of fee is priced, dated, and can be stopped', async ({ given }) => {
  const {
    admin,
    payers: [{ child }],
  } = await owingFamilies(given, ['Hélène Roux', '2026-11-02', '2026-11-03', '2026-11-04', '2026-12-01']);
  for (const day of ['2026-11-02', '2026-11-03'])
    await record(admin, child, 'arrival', `${day}T08:00:00+01:00`);
  for (let tap = 0; tap < 2; tap++) await logLunch(admin, child, '2026-11-02');
  const childIds = [child.id];
  const made = [];
  for (const [name, kind, amount] of [
    ['A', 'once', 30],
    ['B', 'monthly', 10],
    ['C', 'per_day', 1.5],
    ['D', 'per_meal', 4.2],
    ['E', 'percent', -7.5],
  ])
    made.push(await attach(admin, { name, kind, amount }, { childIds }));
  expect([await linesOf(admin, 10), await linesOf(admin), await linesOf(admin, 12)]).toEqual([
    [],
    [[30, 10, 3, 4.2, -11.25]],
    [[10, -3.75]],
  ]);

  const [, monthly, , , percent] = made;
  await succeeded(admin.put(`/api/fees/${monthly.id}/prices/2026-12`, { amount: 12 }));
  await succeeded(
    admin.post(`/api/fees/${percent.id}/endings`, { linkIds: [percent.links[0].id], until: '2026-11' }),
  );
  expect([await linesOf(admin), await linesOf(admin, 12)]).toEqual([[[30, 10, 3, 4.2, -11.25]], [[12]]]);
  expect([
    (await admin.post(`/api/fees/${monthly.id}/links`, { childIds, from: '2027-01' })).body.code,
    (await admin.delete(`/api/fees/${monthly.id}`)).body.code,
  ]).toEqual(['fee_already_attached', 'fee_in_use']);
});

test('a contract’s fee goes to its holder and follows its amendments, and a child’s is shared', async ({
  given,
}) => {
  const admin = await given.admin();
  const mother = await given.parent({ name: 'Anaïs Albert' });
  const father = await given.parent({ name: 'Moussa Diallo' });
  const child = await given.child({
    guardians: [mother, father].map(({ id }) => ({ parentId: id, share: 50 })),
  });
  const terms = { firstDay: '2026-09-01', lastDay: '2027-08-31' };
  const hers = await given.contract(child, { ...terms, parentId: mother.id, weeks: [weekOf([1])] });
  await given.contract(child, { ...terms, parentId: father.id, weeks: [weekOf([2])], tariff: 'psu' });
  await attach(admin, { name: 'A', kind: 'monthly', amount: 20 }, { contractIds: [hers.id] });
  await attach(admin, { name: 'B', kind: 'once', amount: 0.05 }, { childIds: [child.id] });
  await succeeded(
    admin.post(`/api/contracts/${hers.id}/amendments`, { firstDay: '2026-11-16', hourlyRate: 3 }),
  );
  expect([await linesOf(admin), await linesOf(admin, 12)]).toEqual([
    [[20, 0.03], [0.02]],
    [[20], []],
  ]);
  expect(
    (await attach(admin, { kind: 'per_meal', amount: 4 }, { childIds: [child.id] })).links[0].warnings,
  ).toEqual(['meals_on_psu']);
});

test('what does not count for the CAF or the tax certificate is in neither', async ({ given }) => {
  const {
    admin,
    payers: [payer],
    close,
  } = await owingFamilies(given, ['Hélène Roux', '2026-11-02', '2026-11-03']);
  await attach(admin, { kind: 'once', amount: 30, excludedFrom: ['tax'] }, { childIds: [payer.child.id] });
  await succeeded(
    admin.post(`/api/payment-history/2026-11_${payer.id}/adjustments`, {
      childId: payer.child.id,
      reason: 'Photo',
      amount: 8,
      excludedFrom: ['caf'],
    }),
  );
  await close();
  await succeeded(admin.post(`/api/parent/${payer.id}/payments`, { amount: 138, method: 'cesu' }));
  expect((await admin.read('/api/certificates/2026')).certificates).toMatchObject([
    { total: 108, cesu: 108 },
  ]);
  expect((await admin.read('/api/allowances/report/2026')).total.amount).toBe(130);
});

test('a late meal puts the invoice out of date, and erasing the child does not', async ({ given }) => {
  const {
    admin,
    payers: [{ child }],
    close,
  } = await owingFamilies(given, ['Hélène Roux', '2026-11-02']);
  await attach(admin, { kind: 'per_meal', amount: 4 }, { childIds: [child.id] });
  await close();
  const stale = async () =>
    (await admin.read('/api/payment-history/stale')).invoices.map(({ total }) => total);
  await logLunch(admin, child, '2026-11-02');
  expect(await stale()).toEqual([54]);
  await succeeded(admin.post('/api/payment-history/stale/corrections'));
  await succeeded(admin.delete(`/api/children/${child.id}`));
  await succeeded(admin.post(`/api/erasures/${child.id}`));
  expect(await stale()).toEqual([]);
});
