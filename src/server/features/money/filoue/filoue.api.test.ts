import { weekOf } from '#test/support/given.ts';
import { test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { expect } from 'vitest';
import { attend, psuFamily } from '#test/support/takeover.ts';

test('the survey lists what is missing, names nobody, and leaves out a family that objects', async ({
  given,
}) => {
  const { admin, parent, child } = await psuFamily(given);
  const objector = await psuFamily(given, {}, { parent: 'Sofia Benali', child: 'Ilyès Benali' });
  await succeeded(objector.parent.put(`/api/parent/${objector.parent.id}/caf`, { objectsToSurvey: true }));
  expect(await admin.read('/api/allowances/filoue/2026')).toMatchObject({
    rows: 1,
    objections: 1,
    missingOfCenter: ['cafCode', 'afcNumber', 'idequ'],
    incomplete: [{ child: { id: child.id }, missing: ['scheme', 'cafNumber', 'town', 'attendance'] }],
  });

  await given.settings({ cafCode: '441', afcNumber: '2020-1', idequ: '77' });
  await succeeded(admin.put(`/api/parent/${parent.id}/caf`, { cafNumber: '012 34 56', scheme: 'msa' }));
  await succeeded(admin.put(`/api/parent/${parent.id}`, { postalCode: '44000', city: 'Nantes' }));
  await attend(admin, child, '2026-10-05');
  const [, ...rows] = String((await admin.get('/api/allowances/filoue/2026/csv')).bytes)
    .trim()
    .split(/\r?\n/);
  expect(rows).toEqual([
    expect.stringMatching(
      /^441;2020-1;77;1;0123456;2;14\/03\/2025;44000;Nantes;[\d,]+;9;[\d,]+;1,55;0,0516;01\/09\/2026;31\/12\/2026$/,
    ),
  ]);
});

test('a placed child pays the floor at the one-child rate, whatever the household, through an amendment', async ({
  given,
}) => {
  const { admin, contract } = await psuFamily(given, { isPlaced: true });
  const amended = await succeeded(
    admin.post(`/api/contracts/${contract.id}/amendments`, { firstDay: '2026-12-01', weeks: [weekOf([1])] }),
  );
  expect([contract.billing.price.rate, amended.billing.price.rate]).toEqual([0.5, 0.5]);
  expect(await admin.read('/api/income-reviews/2027')).toEqual([]);
});
