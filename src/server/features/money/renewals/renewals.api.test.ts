import { weekOn } from '#contract/features/money/contracts/rules.ts';
import { weekOf } from '#test/support/given.ts';
import { test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { psuFamily } from '#test/support/takeover.ts';
import { expect } from 'vitest';

const period = { firstDay: '2027-09-01', lastDay: '2028-08-31' };
const preview = (admin) => admin.read(`/api/contracts/renewals?${new URLSearchParams(period)}`);

test('many contracts are renewed as previewed, once, and sent for signature', async ({ given, server }) => {
  const zoe = await psuFamily(given);
  const leaver = await psuFamily(given, {}, { parent: 'Sofia Benali', child: 'Ilyès Benali' });
  const { admin } = zoe;
  await succeeded(admin.put(`/api/children/${leaver.child.id}`, { exitDate: '2027-07-31' }));
  await given.settings({ places: 1 });
  const other = await psuFamily(given, {}, { parent: 'Marc Roux', child: 'Noé Roux' });

  const renewals = await preview(admin);
  expect(renewals.map(({ child }) => child.name)).toEqual(['Noé Roux', 'Zoé Lefèvre']);
  const wish = { ...period, contractIds: [other.contract.id, zoe.contract.id], send: true };
  expect((await succeeded(admin.post('/api/contracts/renewals/check', wish))).warnings).toEqual([
    'over_capacity',
  ]);
  expect(await preview(admin)).toEqual(renewals);

  const answers = await Promise.all([1, 2].map(() => admin.post('/api/contracts/renewals', wish)));
  expect(answers.map(({ status }) => status).toSorted()).toEqual([201, 409]);
  const [, renewed] = await zoe.parent.read('/api/contracts');
  expect(renewed).toMatchObject({
    ...period,
    weeks: zoe.contract.weeks,
    billing: { price: { instalment: renewals[1].after.instalment } },
  });
  await server.finishJobs();
  expect((await zoe.parent.read('/api/todo')).items).toContainEqual(
    expect.objectContaining({ kind: 'documents_to_sign', count: 1 }),
  );
});

test.for(['2027-09-01', '2027-09-08'])(
  'alternate weeks go on in step from %s',
  async (firstDay, { given }) => {
    const { admin, contract } = await psuFamily(given, { weeks: [weekOf([1, 2, 3]), weekOf([4])] });
    await succeeded(
      admin.post('/api/contracts/renewals', { ...period, firstDay, contractIds: [contract.id] }),
    );
    const [, renewed] = await admin.read('/api/contracts');
    expect(weekOn(renewed, '2027-10-04')).toEqual(weekOn(contract, '2027-10-04'));
  },
);
