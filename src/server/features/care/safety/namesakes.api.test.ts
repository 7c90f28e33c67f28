import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { expect, test } from '#test/support/api.ts';
import { newEvent, record } from '#test/support/attendance.ts';
import { succeeded } from '#test/support/client.ts';
import { separatedFamily } from '#test/support/safety.ts';

test('barring a surname neither flags nor suspends a guardian who bears it', async ({ given }) => {
  const { admin, mother, path } = await separatedFamily(given);
  await succeeded(admin.post(`${path}/barred`, { name: 'Lefèvre' }));
  expect((await admin.read(`${path}/safety`)).guardians.filter(({ isBarred }) => isBarred)).toEqual([]);
  expect((await mother.get(path)).status).toBe(200);
});

test('a one-word contact does not reveal the other guardian’s, and a corrected collector leaves a trace', async ({
  given,
  server,
}) => {
  const { admin, nanny, father, child, path } = await separatedFamily(given);
  await succeeded(father.post(`${path}/contacts`, { name: 'Mamie', mayCollect: true }));
  await record(nanny, child, 'arrival', '2026-12-15T07:00:00Z');
  const departure = newEvent(child, 'departure', '2026-12-15T08:00:00Z', {
    collectedBy: 'Mamie Odile Vasseur',
  });
  await succeeded(nanny.post('/api/attendance/events', departure));
  expect((await father.read(`${path}/timeline`)).visits).toMatchObject([{ collectedBy: null }]);

  await succeeded(
    nanny.post('/api/attendance/corrections', {
      id: randomUUID(),
      eventId: departure.id,
      collectedBy: 'Anaïs Lefèvre',
    }),
  );
  expect(
    await server.query(admin.centerId, sql`select former_collector from attendance_corrections`),
  ).toEqual([{ former_collector: 'Mamie Odile Vasseur' }]);
});

test('a name that is only close to a parent’s does not attach that parent by their address', async ({
  given,
}) => {
  const admin = await given.admin();
  const { email } = await given.parent({ name: 'Louise Martin' });
  const child = { name: 'Zoé Martin', sexe: 'feminin', birthDate: '2024-02-29' };
  const add = async (name) =>
    (await admin.post('/api/children', { ...child, guardians: [{ name, email }] })).status;
  expect([await add('Louis Martin'), await add('M. Martin'), await add('Louise')]).toEqual([409, 409, 201]);
});
