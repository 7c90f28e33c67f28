import { sql } from 'drizzle-orm';
import { expect, test } from '#test/support/api.ts';
import { logEntry, record } from '#test/support/attendance.ts';
import { succeeded } from '#test/support/client.ts';
import { separatedFamily } from '#test/support/safety.ts';

test('an earlier day has its planning, its log, and the departure that came after midnight', async ({
  given,
}) => {
  const { nanny, child } = await separatedFamily(given);
  await given.plan(child, nanny, ['2026-12-03']);
  const arrival = await record(nanny, child, 'arrival', '2026-12-03T19:00:00Z');
  const departure = await record(nanny, child, 'departure', '2026-12-04T05:00:00Z');
  const nap = await logEntry(nanny, child, 'nap', '2026-12-03T20:00:00Z');

  expect(await nanny.read('/api/today?date=2026-12-03')).toMatchObject({
    date: '2026-12-03',
    children: [{ id: child.id, plannedDays: ['2026-12-03'] }],
    events: [arrival, departure],
    entries: [nap],
  });
  expect(await nanny.read('/api/today')).toMatchObject({ date: '2026-12-15', events: [], entries: [] });
});

test('a nanny who is the child’s mother does not learn who collected for the father', async ({
  given,
  server,
}) => {
  const { admin, nanny, mother, child } = await separatedFamily(given);
  await server.query(
    admin.centerId,
    sql`update parents set account_id = (select account_id from nannies) where id = ${mother.id}`,
  );
  await record(admin, child, 'arrival', '2026-12-15T07:00:00Z');
  const { id } = await record(admin, child, 'departure', '2026-12-15T08:00:00Z', {
    collectedBy: 'Fatou Sow',
  });
  const correction = { id: crypto.randomUUID(), eventId: id, at: '2026-12-15T08:05:00Z' };

  expect((await admin.read('/api/today')).events[1].collectedBy).toBe('Fatou Sow');
  expect((await nanny.read('/api/today')).events[1].collectedBy).toBeNull();
  expect((await succeeded(nanny.post('/api/attendance/corrections', correction))).collectedBy).toBeNull();

  await server.query(
    admin.centerId,
    sql`update attendance_events set is_at_door = true, author_name = 'Fatou Sow'`,
  );
  expect(JSON.stringify((await nanny.read('/api/today')).events)).not.toContain('Fatou');
});

test('on a closed day a planned child is neither present nor expected, until they come', async ({
  given,
  clock,
}) => {
  const { admin, nanny, mother, child, path } = await separatedFamily(given);
  const told = async () => [
    (await mother.read(path)).present,
    (await mother.read('/api/parent/today'))[0].status,
  ];
  await given.plan(child, nanny, ['2026-12-15']);
  expect(await told()).toEqual([true, 'expected']);

  await succeeded(admin.post('/api/closures', { firstDay: '2026-12-15' }));
  expect(await told()).toEqual([false, 'off']);

  await record(nanny, child, 'arrival', clock.now());
  expect(await told()).toEqual([true, 'here']);
});
