import { weekOf } from '#test/support/given.ts';
import { toHours } from '#contract/hours.ts';
import { textOfPdf } from '#test/support/pdf.ts';
import { sumEuros } from '#contract/money.ts';
import { succeeded } from '#test/support/client.ts';
import { runSchedule, test } from '#test/support/api.ts';
import { expect } from 'vitest';
import { attend, invoicesOf, psuFamily, travel } from '#test/support/takeover.ts';
import { addDays } from '#contract/days.ts';

const declared = (admin, query = 'kind=actual') => admin.read(`/api/allowances/declarations/2026?${query}`);

test.for([
  [2025, 40_320, 36_000, 70_000, true, { ceiling: 9.49, hourly: 6.26, amount: 180_579.17 }],
  [2025, 107, 100, 0, true, { ceiling: 10.05, hourly: 6.63 }],
  [2025, 120, 100, 0, true, { ceiling: 8.6, hourly: 5.68 }],
  [2025, 150, 100, 0, false, { ceiling: 8.27, hourly: 5.46 }],
  [2026, 90, 100, 0, true, { ceiling: 10.25 }],
  [2026, 10, 0, 900, true, { ceiling: 8.6, amount: 0 }],
  [2026, 0, 0, 0, true, { amount: 0 }],
])(
  'the PSU of %i, for %i hours billed and %i attended',
  async ([year, billedHours, attendedHours, participations, mealsAndNappies, expected], { given }) => {
    const figures = { year, billedHours, attendedHours, participations, schemeShare: 99, mealsAndNappies };
    expect((await (await given.admin()).post('/api/allowances/psu-estimate', figures)).body).toMatchObject(
      expected,
    );
  },
);

test('the declaration equals the invoices and the visits, sets other tariffs apart, and is kept as filed', async ({
  given,
  server,
  clock,
}) => {
  const { admin, child } = await psuFamily(given, { firstDay: '2026-10-01' });
  await given.settings({ places: 10 });
  const other = await given.child({
    name: 'Ilyès Benali',
    parentId: (await given.parent({ name: 'Sofia Benali' })).id,
  });
  await attend(admin, child, '2026-10-05', '08:20', '17:10');
  await attend(admin, other, '2026-10-05');
  const issued = [];
  for (const month of [10, 11]) {
    await succeeded(admin.post(`/api/payment-history/2026/${month}/close`));
    issued.push(
      (await invoicesOf(admin, `2026-${month}`)).find(({ payer }) => payer === 'Anaïs Lefèvre').lines[0],
    );
  }
  await succeeded(admin.put(`/api/children/${child.id}/disability`, { hasDisability: true }));

  const actual = await declared(admin);
  expect(actual.total).toEqual({
    billedHours: toHours(
      issued.flatMap(({ lines }) => lines).reduce((total, { minutes }) => total + minutes, 0),
    ),
    attendedHours: 9.5,
    amount: sumEuros(issued.map(({ subtotal }) => subtotal)),
  });
  expect(actual).toMatchObject({
    children: [{ hasDisability: true }],
    apart: [{ child: { name: 'Ilyès Benali' }, attendedHours: 9, amount: 2 }],
  });
  expect(await admin.read(`/api/children/${child.id}/declared-days/2026-10`)).toContainEqual(
    expect.objectContaining({ date: '2026-10-05', reservedHours: 9, extraHours: 0.5, attendedHours: 9.5 }),
  );

  // October is now read from its invoices alone.
  await runSchedule(server, 'billing.check');
  expect(await declared(admin)).toEqual(actual);

  const update = await declared(admin, 'kind=update');
  expect(update.months.at(-1)).toMatchObject({
    month: '2026-12',
    source: 'projected',
    amount: issued[1].subtotal,
  });
  const file = (fields) => admin.post('/api/allowances/declarations/2026', { kind: 'update', ...fields });
  expect((await file({ kind: 'actual' })).body.code).toBe('year_not_over');
  const [one, two] = await Promise.all(
    [1, 2].map(() => succeeded(file({ fingerprint: update.fingerprint }))),
  );
  expect(two).toEqual(one);

  await attend(admin, child, '2026-11-16');
  expect((await file({ fingerprint: update.fingerprint })).body.code).toBe('figures_changed');
  await travel(clock, given, '2027-02-01T10:00:00+01:00', admin);
  expect(await declared(admin, `filedId=${one.id}`)).toEqual({
    ...update,
    filedOn: '2026-12-15',
    filed: [{ id: one.id, kind: 'update', filedOn: '2026-12-15' }],
  });

  for (const path of ['declarations/2026/pdf?kind=actual', 'activity/2026/pdf']) {
    const text = await textOfPdf((await admin.get(`/api/allowances/${path}`)).bytes);
    expect([text.includes('Heures de présence'), /Zoé|Ilyès/.test(text)]).toEqual([true, false]);
  }
});

test('the estimate follows the centre’s terms and rates, and finds the contract that is not used', async ({
  given,
}) => {
  const { admin, child } = await psuFamily(given, {
    firstDay: '2026-11-01',
    weeks: [weekOf([1, 2], '08:00', '18:00')],
  });
  await given.settings({ places: 10 });
  const other = await given.child({ name: 'Ilyès Benali' });
  for (const monday of ['2026-11-02', '2026-11-09', '2026-11-16', '2026-11-23']) {
    await attend(admin, child, monday, '09:05', '15:50');
    await attend(admin, other, addDays(monday, 1));
  }
  await succeeded(admin.put('/api/allowances/funding/2026/terms', { schemeShare: 50, teachingDays: 9 }));
  await succeeded(admin.put('/api/allowances/funding/2026/rates', { bottomWithSupplies: 10 }));

  const { estimate, rates, gaps, total } = await admin.read('/api/allowances/funding/2026');
  expect(rates.isConfirmed).toBe(true);
  expect(estimate).toMatchObject({
    ceiling: 10,
    hourly: 6.6,
    teaching: 1320,
    preparation: 26.4,
    meanParticipation: 1.55,
    mixBonus: 0,
  });
  expect(estimate.amount).toBeCloseTo((total.billedHours * 6.6 - total.amount) / 2, 1);
  expect(gaps).toMatchObject([
    { weeklyHours: 20, fittedWeeks: [weekOf([1], '09:00', '16:00')], reservedHours: 80, attendedHours: 28 },
  ]);
  expect([gaps[0].forFamily, gaps[0].forCenter].map(Math.sign)).toEqual([-1, -1]);
  expect((await admin.read('/api/allowances/funding/2027')).rates).toMatchObject({
    bottomWithSupplies: 10,
    fromYear: 2026,
    isConfirmed: false,
  });
});

test('a month in which nobody was timed moves neither the running ratio nor the estimate’s', async ({
  given,
}) => {
  const { admin, child } = await psuFamily(given, { firstDay: '2026-10-01', weeks: [weekOf([1])] });
  for (const day of ['05', '12', '19', '26']) await attend(admin, child, `2026-10-${day}`);

  const { total, months } = await admin.read('/api/allowances/funding/2026');
  expect(months.map(({ ratioToDate }) => ratioToDate)).toEqual([months[0].ratio, months[0].ratio]);
  expect(total.attendedHours / total.billedHours).toBeGreaterThan(0.95);
});
