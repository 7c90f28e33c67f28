import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { prescribe, separatedFamily } from '#test/support/safety.ts';

const at = (time, day = 15) => `2026-12-${day}T${time}:00+01:00`;

async function crechedFamily(given, clock) {
  clock.set(at('18:00'));
  const family = await separatedFamily(given);
  const record = (path) => (fields) =>
    succeeded(family.nanny.post(path, { id: randomUUID(), childId: family.child.id, ...fields }));
  return {
    ...family,
    pass: record('/api/attendance/events'),
    log: record('/api/daily-log'),
    give: record('/api/medication/doses'),
  };
}

async function noticesOf(server, who) {
  await server.services.database.inDirectory((tx) =>
    tx.execute(sql`update pgboss.job set start_after = now() where state = 'created'`),
  );
  await server.finishJobs();
  return (await who.read('/api/notifications')).items;
}

test('a departure that is withdrawn or moved corrects what the family was told', async ({
  given,
  clock,
  server,
}) => {
  const { nanny, mother, pass } = await crechedFamily(given, clock);
  const told = async () =>
    (await noticesOf(server, mother)).map(({ body }) => body.replaceAll('\u00a0', ' '));
  await pass({ type: 'arrival', at: at('08:30') });
  const slip = await pass({ type: 'departure', at: at('11:00') });
  expect(await told()).toEqual([expect.stringMatching(/^Départ à 11:00/)]);

  await succeeded(nanny.delete(`/api/attendance/events/${slip.id}`));
  expect(await told()).toEqual(['Correction : le départ annoncé à 11:00 était une erreur.']);
  const departure = await pass({ type: 'departure', at: at('17:00') });
  expect(await told()).toEqual([expect.stringMatching(/^Départ à 17:00/)]);
  await succeeded(
    nanny.post('/api/attendance/corrections', { id: randomUUID(), eventId: departure.id, at: at('17:30') }),
  );
  expect(await told()).toEqual([expect.stringMatching(/^Correction .* 17:00 .* Départ à 17:30/)]);
});

test('a parent reads the day, with its doses, and not the other parent’s collector', async ({
  given,
  clock,
  server,
}) => {
  const { nanny, mother, father, child, path, pass, log, give, changeFather } = await crechedFamily(
    given,
    clock,
  );
  await given.plan(child, nanny, ['2026-12-15']);
  await succeeded(father.post(`${path}/contacts`, { name: 'Fatou Sow', mayCollect: true }));
  await pass({ type: 'arrival', at: at('08:00', 11) });
  await pass({ type: 'departure', at: at('17:00', 11), collectedBy: mother.name });
  await pass({ type: 'arrival', at: at('08:30') });
  await log({ kind: 'meal', eaten: 'all', at: at('11:45') });
  await give({ treatmentId: (await prescribe(mother, path)).id, at: at('12:00') });
  await pass({ type: 'departure', at: at('17:30'), collectedBy: 'Fatou Sow' });

  const withOne = await server.statementsOf(() => mother.read('/api/parent/today'));
  await given.child({ name: 'Noé Lefèvre', parentId: mother.id });
  expect(await server.statementsOf(() => mother.read('/api/parent/today'))).toHaveLength(withOne.length);
  expect(await mother.read('/api/parent/today')).toMatchObject([
    { name: 'Noé Lefèvre', status: 'off', entries: [], doses: [], earlierDay: null },
    {
      status: 'gone',
      nannyName: nanny.name,
      visits: [{ collectedBy: null }],
      entries: [{ meal: 'lunch' }],
      doses: [{ medicine: 'Amoxicilline', givenBy: nanny.name }],
      earlierDay: '2026-12-11',
    },
  ]);
  for (const who of [father, nanny])
    expect((await who.read(`${path}/timeline`)).visits).toMatchObject([{ collectedBy: 'Fatou Sow' }]);
  expect(await mother.read(`${path}/timeline?date=2026-12-11`)).toMatchObject({
    visits: [{ collectedBy: mother.name }],
    doses: [],
    laterDay: '2026-12-15',
  });

  await changeFather({ authority: false });
  expect(await father.read('/api/parent/today')).toEqual([]);
  expect((await father.get(`${path}/timeline`)).status).toBe(404);
});

test('guardians with authority get one summary a day, for a departure that stands', async ({
  given,
  clock,
  server,
}) => {
  const { nanny, mother, father, child, pass, log, changeFather } = await crechedFamily(given, clock);
  const summariesOf = (who) => noticesOf(server, who);

  await pass({ type: 'arrival', at: at('08:00', 14) });
  await pass({ type: 'departure', at: at('17:00', 14) });
  await pass({ type: 'arrival', at: at('08:30') });
  const slip = await pass({ type: 'departure', at: at('09:00') });
  await succeeded(nanny.delete(`/api/attendance/events/${slip.id}`));
  expect(await summariesOf(mother)).toEqual([]);

  await log({ kind: 'meal', eaten: 'half', at: at('11:45') });
  await log({ kind: 'nap', at: at('13:00'), endedAt: at('14:30') });
  await log({ kind: 'temperature', celsius: 38.6, note: 'Otite ?', at: at('15:00') });
  await pass({ type: 'departure', at: at('16:30'), collectedBy: 'Fatou Sow' });
  const [summary] = await summariesOf(mother);
  expect(summary).toMatchObject({
    title: 'Zoé Lefèvre\u00a0: sa journée',
    body: 'Départ à 16:30, après 1\u00a0repas et 1\u00a0h\u00a030 de sieste. Retrouvez sa journée dans Frimousse.',
    link: `/parent/child/${child.id}/day?date=2026-12-15`,
  });

  await pass({ type: 'arrival', at: at('17:00') });
  await pass({ type: 'departure', at: at('17:30') });
  expect(await summariesOf(mother)).toEqual([summary]);
  expect(await summariesOf(father)).toHaveLength(1);

  // The next day, a phone that was offline sends the departure before the arrival.
  await changeFather({ authority: false });
  clock.set(at('18:00', 16));
  await pass({ type: 'departure', at: at('17:00', 16) });
  await pass({ type: 'arrival', at: at('08:00', 16) });
  expect(await summariesOf(mother)).toHaveLength(2);
  expect(await summariesOf(father)).toHaveLength(1);
});
