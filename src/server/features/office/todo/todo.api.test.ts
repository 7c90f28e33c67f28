import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { weekOf } from '#test/support/given.ts';
import { todoOf } from '#test/support/office.ts';

test('a month is to close, then to be paid, and each item goes when it is done', async ({ given, clock }) => {
  const [admin, nanny, mother] = [await given.admin(), await given.nanny(), await given.parent()];
  expect(await todoOf(admin)).toEqual({});
  const child = await given.child({ parentId: mother.id, nannyIds: [nanny.id] });
  await given.plan(child, nanny, ['2026-11-02']);
  expect(await todoOf(admin)).toEqual({ month_to_close: 1, unanswered_consents: 1 });
  expect([await todoOf(nanny), await todoOf(mother)]).toEqual([{}, {}]);

  await succeeded(admin.post('/api/payment-history/2026/11/close'));
  expect((await todoOf(admin)).month_to_close).toBeUndefined();
  // In two steps, so that the sign-in stays alive.
  clock.set('2027-01-10T10:00:00+01:00');
  await admin.read('/api/user/me');
  clock.set('2027-01-25T10:00:00+01:00');
  expect((await todoOf(admin)).overdue_families).toBe(1);
  const [statement] = await admin.read('/api/payment-history/2026/11');
  await succeeded(admin.patch(`/api/payment-history/${statement.id}/paid`, { paid: true }));
  expect((await todoOf(admin)).overdue_families).toBeUndefined();
});

test('a contract that ends waits until it is followed, or the child’s exit is set', async ({ given }) => {
  const [admin, mother] = [await given.admin(), await given.parent()];
  const child = await given.child({ parentId: mother.id });
  await given.contract(child, {
    firstDay: '2026-12-01',
    lastDay: '2026-12-31',
    hourlyRate: 7,
    weeks: [weekOf([1])],
  });
  expect((await todoOf(admin)).contracts_ending).toBe(1);
  await succeeded(admin.put(`/api/children/${child.id}`, { exitDate: '2026-12-31' }));
  expect((await todoOf(admin)).contracts_ending).toBeUndefined();
});
