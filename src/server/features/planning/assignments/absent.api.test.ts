import { expect, test } from '#test/support/api.ts';
import { record } from '#test/support/attendance.ts';
import { succeeded } from '#test/support/client.ts';
import { separatedFamily } from '#test/support/safety.ts';

test('calendars and the parent’s home know of an absence, until the child comes', async ({ given }) => {
  const { admin, nanny, mother, father, child, changeFather } = await separatedFamily(given);
  await given.plan(child, nanny, ['2026-12-15', '2026-12-16', '2026-12-17']);
  await succeeded(mother.post('/api/absences', { childId: child.id, firstDay: '2026-12-15' }));
  await succeeded(admin.post('/api/closures', { firstDay: '2026-12-16' }));
  await changeFather({ authority: false });
  const { url } = await succeeded(mother.post('/api/calendar-link'));
  async function viewOf(who) {
    const days = await who.read('/api/assignments');
    return [
      days.filter(({ absent }) => absent).map(({ date }) => date),
      (await who.read('/api/dashboard')).family[0].next.date,
    ];
  }

  expect(await viewOf(mother)).toEqual([['2026-12-15'], '2026-12-17']);
  expect(await viewOf(father)).toEqual([[], '2026-12-15']);
  expect(
    (await mother.get(new URL(url).pathname + new URL(url).search)).bytes.toString().match(/Zoé/g),
  ).toHaveLength(1);
  await record(nanny, child, 'arrival', '2026-12-15T08:00:00Z');
  expect(await viewOf(mother)).toEqual([[], '2026-12-15']);
});
