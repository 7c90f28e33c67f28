import { sql } from 'drizzle-orm';
import { inCenter } from '#server/platform/scope.ts';
import { expect, runSchedule, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { remind } from './index.ts';

/** Runs twice at that time in Paris, in winter. In one centre: the server also holds those of other tests. */
async function at(server, { centerId }, time) {
  server.set({ SUBSCRIPTIONS: 'on' });
  server.clock.set(`${time}+01:00`);
  await Promise.all([1, 2].map(() => inCenter(server.services, centerId, remind)));
}

const subjects = (mails) => mails.map(({ subject }) => subject);

test('siblings’ cotisations make one reminder, a week ahead, by day, for guardians with authority', async ({
  given,
  server,
  mailTo,
}) => {
  const admin = await given.admin();
  const mother = await given.parent();
  const aunt = await given.parent({ name: 'Tante Léa' });
  const guardians = [{ parentId: mother.id }, { parentId: aunt.id, authority: false }];
  const pay = ({ id }) => succeeded(admin.put(`/api/children/${id}`, { payCotisation: true }));
  const [zoe, noe, renewed, departed] = await Promise.all(
    ['Zoé', 'Noé', 'Renouvelé', 'Parti'].map((name) => given.child({ name, guardians })),
  );
  for (const child of [zoe, noe, renewed, renewed, departed]) await pay(child);
  await succeeded(admin.delete(`/api/children/${departed.id}`));

  await at(server, admin, '2027-12-07T12:00');
  await at(server, admin, '2027-12-08T08:05');
  expect(await mailTo(mother.email)).toEqual([]);
  await at(server, admin, '2027-12-08T09:05');
  await at(server, admin, '2027-12-09T09:05');

  const mails = await mailTo(mother.email);
  expect(subjects(mails)).toEqual(['Cotisations à renouveler']);
  expect(mails[0].text).toContain(
    '\nLa cotisation pour Noé prend fin le mercredi 15 décembre. La cotisation pour Zoé prend fin le mercredi 15 décembre.\n',
  );
  expect(await mailTo(aunt.email)).toEqual([]);
});

test.for([
  ['2027-01-13T15:00', ['Cotisation à renouveler']],
  ['2027-01-13T22:00', []],
  ['2027-01-16T10:00', []],
])(
  'a nanny’s ends on 15 January, and the server is back at %s',
  async ([time, sent], { given, server, mailTo }) => {
    const admin = await given.admin();
    const nanny = await given.nanny();
    await succeeded(admin.put(`/api/nannies/${nanny.id}/cotisation`, {}));
    await at(server, admin, time);
    expect(subjects(await mailTo(nanny.email))).toEqual(sent);
  },
);

test('admins are told a week before the trial ends, and the day before', async ({
  given,
  server,
  mailTo,
}) => {
  const admin = await given.admin();
  const nanny = await given.nanny();
  for (const date of [22, 23, 24, 28, 29, 30, 31]) await at(server, admin, `2026-12-${date}T09:05`);
  expect(subjects(await mailTo(admin.email))).toEqual([
    'Votre essai se termine dans 7 jours',
    'Votre essai se termine demain',
  ]);
  expect(await mailTo(nanny.email)).toEqual([]);
});

test.for([
  ['2026-12-26T12:00', ['Votre essai se termine dans 4 jours']],
  ['2026-12-29T12:00', ['Votre essai se termine demain']],
  ['2026-12-30T12:00', []],
])(
  'back at %s, only what still holds is said of the trial',
  async ([time, sent], { given, server, mailTo }) => {
    const admin = await given.admin();
    await at(server, admin, time);
    expect(subjects(await mailTo(admin.email))).toEqual(sent);
  },
);

test.for([
  ['a paid plan', sql`update centers set plan = 'essentiel'`],
  ['the demo', sql`update centers set is_demo = true`],
  ['a super-admin’s centre', sql`update centers set has_super_admin = true`],
])('%s has no trial to end', async ([, change], { given, server }) => {
  const { centerId } = await given.admin();
  await server.query(centerId, change);
  await at(server, { centerId }, '2026-12-23T09:05');
  expect(await server.query(centerId, sql`select 1 from notifications`)).toEqual([]);
});

test('without subscriptions there is no trial to end', async ({ given, server }) => {
  const admin = await given.admin();
  server.clock.set('2026-12-23T09:05+01:00');
  await inCenter(server.services, admin.centerId, remind);
  expect((await admin.read('/api/notifications')).items).toEqual([]);
});

test('the schedule visits each centre at its own hour', async ({ serverWith }) => {
  const server = await serverWith({ SUBSCRIPTIONS: 'on' });
  const overseas = server.given.anotherCenter();
  await overseas.settings({ timeZone: 'America/Martinique' });
  const admins = [await server.given.admin(), await overseas.admin()];
  async function countsAt(instant) {
    server.clock.set(instant);
    await runSchedule(server, 'reminders.send');
    return Promise.all(admins.map(async (admin) => (await admin.read('/api/notifications')).items.length));
  }
  expect(await countsAt('2026-12-23T08:05Z')).toEqual([1, 0]);
  expect(await countsAt('2026-12-23T13:05Z')).toEqual([1, 1]);
});
