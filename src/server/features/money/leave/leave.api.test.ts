import { weekOf } from '#test/support/given.ts';
import { twoHomes } from '#test/support/messages.ts';
import { test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { onePlace } from '#test/support/bookings.ts';
import { expect } from 'vitest';

const year = { firstDay: '2026-12-01', lastDay: '2027-11-30' };

const ask = (parent, child, firstDay, lastDay) =>
  parent.post('/api/leave', { childId: child.id, firstDay, lastDay });
const act = (person, verb, { id }) => person.post(`/api/leave/${id}/${verb}`);
const counterOf = async (person) =>
  (await person.read('/api/leave')).counters.map(({ allowed, used, asked, left }) => [
    allowed,
    used,
    asked,
    left,
  ]);
const januaryOf = async (parent) => (await parent.read('/api/payment-history/2027/1'))[0].total;

test('leave is deducted after the notice and while days are left, across an amendment', async ({
  given,
  clock,
}) => {
  const admin = await given.admin();
  const parent = await given.parent();
  await given.settings({ leaveWeeks: 1 });
  const child = await given.child({ parentId: parent.id });
  const contract = await given.contract(child, { ...year, weeks: [weekOf([1, 2, 4], '08:00', '18:00')] });
  const before = await januaryOf(parent);

  expect(
    await parent.read(`/api/leave/preview?childId=${child.id}&firstDay=2027-01-11&lastDay=2027-01-22`),
  ).toEqual({ days: 6, deducted: 3, late: 2, beyond: 1 });
  const request = await succeeded(ask(parent, child, '2027-01-11', '2027-01-22'));
  expect([await counterOf(parent), (await ask(parent, child, '2027-01-21', '2027-01-26')).body.code]).toEqual(
    [[[3, 0, 3, 0]], 'already_asked'],
  );
  expect((await succeeded(ask(parent, child, '2027-03-01', '2027-03-05'))).deducted).toBe(0);

  clock.set('2027-01-04T09:00:00Z');
  await Promise.all([1, 2].map(() => succeeded(act(admin, 'accept', request))));
  expect(await januaryOf(parent)).toBeCloseTo(before - 60);
  await succeeded(
    admin.post(`/api/contracts/${contract.id}/amendments`, {
      firstDay: '2027-03-01',
      weeks: [weekOf([1, 2], '08:00', '18:00')],
    }),
  );
  await succeeded(admin.put(`/api/leave/counters/${contract.id}`, { days: 10 }));
  expect(await counterOf(parent)).toEqual([[10, 3, 0, 7]]);

  await succeeded(act(parent, 'cancel', request));
  expect([await januaryOf(parent), await counterOf(parent)]).toEqual([before, [[10, 0, 0, 10]]]);
});

test('one household’s leave spares the other’s days, invoice and counter', async ({ given }) => {
  const { admin, mother, father, child } = await twoHomes(given);
  await given.settings({ leaveWeeks: 5, leaveNoticeDays: 7 });
  await given.contract(child, { ...year, parentId: mother.id, weeks: [weekOf([1, 2], '08:00', '18:00')] });
  await given.contract(child, { ...year, parentId: father.id, weeks: [weekOf([4], '08:00', '18:00')] });
  const before = [await januaryOf(mother), await januaryOf(father)];

  await succeeded(act(admin, 'accept', await succeeded(ask(father, child, '2027-01-11', '2027-01-24'))));
  expect(await januaryOf(mother)).toBe(before[0]);
  expect(await januaryOf(father)).toBeCloseTo(before[1] - 40);
  expect([
    await counterOf(mother),
    await counterOf(father),
    (await mother.read('/api/leave')).requests,
  ]).toEqual([[[10, 0, 0, 10]], [[5, 2, 0, 3]], []]);
  expect((await ask(father, child, '2027-02-01', '2027-02-02')).body.code).toBe('nothing_reserved');
  await succeeded(
    mother.post('/api/bookings', { childId: child.id, date: '2027-01-15', start: '09:00', end: '12:00' }),
  );
});

test('accepted leave frees its place for a family that waits', async ({ given }) => {
  const { admin, zoe, ilyes } = await onePlace(given);
  await succeeded(
    ilyes.post('/api/bookings', {
      childId: ilyes.child.id,
      date: '2027-02-02',
      start: '09:00',
      end: '12:00',
    }),
  );
  const request = await succeeded(ask(zoe, zoe.child, '2027-02-01', '2027-02-05'));
  expect((await admin.read('/api/todo')).items).toContainEqual({
    kind: 'leave_to_answer',
    count: 1,
    href: '/bookings/leave',
  });

  await succeeded(act(admin, 'accept', request));
  expect((await ilyes.read('/api/todo')).items).toContainEqual({
    kind: 'places_offered',
    count: 1,
    href: '/bookings',
  });
});

test('days that both guardians ask for count once, and a suspended one’s request cannot be accepted', async ({
  given,
}) => {
  const { admin, mother, father, child, changeFather } = await twoHomes(given);
  await given.settings({ leaveWeeks: 5 });
  await given.contract(child, { ...year, weeks: [weekOf([1, 2], '08:00', '18:00')] });
  await succeeded(ask(mother, child, '2027-03-01', '2027-03-12'));
  const his = await succeeded(ask(father, child, '2027-03-01', '2027-03-12'));
  await changeFather({ suspended: true });

  expect([await counterOf(mother), (await act(admin, 'accept', his)).body.code]).toEqual([
    [[10, 0, 4, 6]],
    'guardian_gone',
  ]);
});
