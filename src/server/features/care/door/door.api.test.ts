import { timeAt } from '#contract/clock-time.ts';
import { twoHomes } from '#test/support/messages.ts';
import { test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { sql } from 'drizzle-orm';
import { keyRounds } from '#contract/features/care/door/rules.ts';
import { expect } from 'vitest';
import { codeFor, pairedTablet } from '#test/support/door.ts';
import { createDecipheriv, pbkdf2Sync, randomUUID } from 'node:crypto';

const greet = (tablet, code) => succeeded(tablet.post('/api/door/code', { code }));
const tap = (tablet, { ticket }, type, time, id = randomUUID()) =>
  tablet.post('/api/door/taps', { id, ticket, type, at: `2026-12-15T${time}:00+01:00` });
const alertsOf = async (person) =>
  (await person.read('/api/notifications')).items.filter(({ title }) => title.startsWith('À la porte'))
    .length;

async function atTheDoor(given) {
  const homes = await twoHomes(given);
  const addContact = (giver, name, childId = homes.child.id) => {
    const id = randomUUID();
    return succeeded(
      giver.post(`/api/children/${childId}/contacts`, {
        contactId: id,
        name,
        mayCollect: true,
        isEmergency: false,
      }),
    ).then(() => ({ id }));
  };
  return { ...homes, addContact, tablet: await pairedTablet(given) };
}

test('a pairing code works once and for ten minutes, ends the browser’s sign-in, and can be revoked', async ({
  given,
  clock,
}) => {
  const admin = await given.admin();
  const draw = () => succeeded(admin.post('/api/door-devices', { name: 'Entrée' }));
  const { id, code } = await draw();
  const late = await draw();
  const browser = await given.signIn(admin.email);
  const signIn = browser.cookie;

  await succeeded(browser.post('/api/door/pair', { code: ` ${code.toLowerCase().replaceAll('0', 'o')}` }));
  expect([
    (await browser.get('/api/user/me', { cookie: signIn })).status,
    (await browser.get('/api/door/roster')).status,
  ]).toEqual([401, 200]);
  clock.set('2026-12-15T09:11:00Z');
  for (const spent of [code, late.code])
    expect((await given.visitor().post('/api/door/pair', { code: spent })).body.code).toBe('wrong_code');
  await succeeded(admin.delete(`/api/door-devices/${id}`));
  expect([(await browser.get('/api/door/roster')).status, await admin.read('/api/door-devices')]).toEqual([
    401,
    [],
  ]);
});

test('a guardian and a collector check their own children in and out, once, at the tap’s time and in their name', async ({
  given,
  server,
}) => {
  const { admin, mother, father, child, tablet, addContact } = await atTheDoor(given);
  const sibling = await given.child({ name: 'Noé Lefèvre', parentId: mother.id });
  const granny = await addContact(mother, 'Mamie Odile');
  await addContact(mother, 'mamie odile', sibling.id);
  const holders = await mother.read('/api/door-codes');
  expect([holders.length, (await father.post(`/api/door-codes/${granny.id}`)).status]).toEqual([2, 404]);

  const { passes } = await greet(tablet, await codeFor(father, father));
  expect(passes).toMatchObject([{ id: child.id, isIn: false }]);
  const id = randomUUID();
  await Promise.all([1, 2].map(() => succeeded(tap(tablet, passes[0], 'arrival', '08:12', id))));
  const hers = await greet(tablet, await codeFor(mother, holders[1]));
  expect(hers.passes).toMatchObject([
    { id: sibling.id, isIn: false },
    { id: child.id, isIn: true },
  ]);
  await succeeded(tap(tablet, hers.passes[1], 'departure', '09:45'));

  expect(
    await server.query(
      admin.centerId,
      sql`select type, author_name, to_char(at at time zone 'Europe/Paris', 'HH24:MI') as time from attendance_events order by at`,
    ),
  ).toEqual([
    { type: 'arrival', author_name: father.name, time: '08:12' },
    { type: 'departure', author_name: hers.name, time: '09:45' },
  ]);
  expect(
    (await tap(await pairedTablet(given.anotherCenter()), passes[0], 'arrival', '09:50')).body.code,
  ).toBe('bad_ticket');
  expect(
    (
      await tap(
        tablet,
        { ticket: `${hers.passes[0].ticket.split('.')[0]}.${passes[0].ticket.split('.')[1]}` },
        'arrival',
        '09:50',
      )
    ).body.code,
  ).toBe('bad_ticket');
});

test.for([
  ['suspended', ({ changeFather }) => changeFather({ suspended: true }), 1],
  [
    'barred',
    ({ admin, child, father }) =>
      succeeded(admin.post(`/api/children/${child.id}/barred`, { name: father.name.toUpperCase() })),
    1,
  ],
  ['without authority', ({ changeFather }) => changeFather({ authority: false }), 0],
])(
  'a guardian who is %s gets the neutral screen, and a tap from before is kept and reported',
  async ([, act, alerts], { given, clock }) => {
    const story = await atTheDoor(given);
    const { admin, nanny, mother, father, tablet } = story;
    const code = await codeFor(father, father);
    const { passes } = await greet(tablet, code);
    await act(story);

    for (let tries = 0; tries < 2; tries++)
      expect(await greet(tablet, code)).toEqual({ name: null, passes: [], referral: expect.any(String) });
    expect(await Promise.all([admin, nanny, mother, father].map(alertsOf))).toEqual([alerts, alerts, 0, 0]);
    clock.set('2026-12-15T09:10:00Z');
    await succeeded(tap(tablet, passes[0], 'arrival', '09:00'));
    expect([await alertsOf(admin), (await admin.read('/api/attendance'))[0].status]).toEqual([
      alerts + 1,
      'here',
    ]);
  },
);

test('a code ends when it is changed, and when its contact is given another name', async ({ given }) => {
  const { mother, child, tablet, addContact } = await atTheDoor(given);
  await addContact(mother, 'Mamie Odile');
  const [, granny] = await mother.read('/api/door-codes');
  const codes = [await codeFor(mother, mother), await codeFor(mother, granny)];
  await codeFor(mother, mother);
  await succeeded(mother.put(`/api/children/${child.id}/contacts/${granny.id}`, { name: 'Voisin Jean' }));

  for (const code of codes)
    expect((await tablet.post('/api/door/code', { code })).body.code).toBe('wrong_code');
});

test('what the tablet keeps opens with a code alone, and wrong codes are limited', async ({
  given,
  server,
}) => {
  const { admin, mother, child, tablet } = await atTheDoor(given);
  await succeeded(admin.put(`/api/children/${child.id}`, { allergies: 'Arachide' }));
  const code = await codeFor(mother, mother);
  const { body, bytes } = await tablet.get('/api/door/roster');
  const sealed = Buffer.from(body.sealed[0], 'base64');
  const cipher = createDecipheriv(
    'aes-256-gcm',
    pbkdf2Sync(code, body.salt, keyRounds, 32, 'sha256'),
    sealed.subarray(0, 12),
  ).setAuthTag(sealed.subarray(-16));
  const opened = `${cipher.update(sealed.subarray(12, -16))}${cipher.final()}`;

  expect(['Lefèvre', `"${code}"`, child.id].filter((text) => bytes.includes(text))).toEqual([]);
  expect([JSON.parse(opened).name, opened.includes('Arachide')]).toEqual([mother.name, false]);
  expect(
    JSON.stringify(await server.query(admin.centerId, sql`select key, name from door_codes`)),
  ).not.toContain(code);
  const statuses = await Promise.all(
    Array.from({ length: 17 }, async () => (await tablet.post('/api/door/code', { code: 'x' })).status),
  );
  expect(statuses.filter((status) => status === 429)).toHaveLength(2);
});

test('staff clock at the tap’s time, around what they did on their phone meanwhile', async ({
  given,
  server,
}) => {
  const { admin, nanny, tablet } = await atTheDoor(given);
  const [pass] = (await greet(tablet, await codeFor(nanny, nanny))).passes;
  await succeeded(nanny.post('/api/staffing/check-in', {}));
  const id = randomUUID();
  for (let tries = 0; tries < 2; tries++) {
    await succeeded(tap(tablet, pass, 'arrival', '07:30', id));
    await succeeded(tap(tablet, pass, 'departure', '09:00'));
  }

  const time = (column) => sql.raw(`to_char(${column} at time zone 'Europe/Paris', 'HH24:MI') as ${column}`);
  expect(
    await server.query(
      admin.centerId,
      sql`select ${time('arrived_at')}, ${time('left_at')} from shifts order by 1`,
    ),
  ).toEqual([
    { arrived_at: '07:30', left_at: '09:00' },
    { arrived_at: '10:00', left_at: null },
  ]);
});

test('a name gives no right at the door, takes none from the other guardian, and signs nothing for them', async ({
  given,
}) => {
  const { admin, mother, father, tablet, addContact, changeFather } = await atTheDoor(given);
  const contactCode = async (giver, name) => {
    await addContact(giver, name);
    return codeFor(
      giver,
      (await giver.read('/api/door-codes')).find((it) => it.kind === 'contact' && it.name === name),
    );
  };
  const opens = async (code) => (await greet(tablet, code)).passes.length;
  const hers = await codeFor(mother, mother);
  const his = await codeFor(father, father);
  const friends = await contactCode(father, 'Ami Paul');
  await addContact(mother, 'Odile Roy');
  expect(await opens(await contactCode(mother, father.name))).toBe(0);

  await changeFather({ authority: false });
  await succeeded(father.put('/api/user/me', { name: 'Odile Roy' }));
  expect([await opens(his), await opens(friends), await alertsOf(admin)]).toEqual([0, 0, 0]);
  await changeFather({ suspended: true });
  await succeeded(father.put('/api/user/me', { name: mother.name }));
  expect([await opens(hers), await opens(friends), await alertsOf(admin)]).toEqual([1, 0, 1]);
});

test.for([
  [
    ['arrival 05:00', 'departure 09:30', 'departure 07:00', 'arrival 08:00'],
    ['05:00-07:00', '08:00-09:30'],
  ],
  [
    ['arrival 05:00', 'departure 07:00', 'departure 07:01', 'departure 09:30'],
    ['05:00-07:00', '09:30-09:30'],
  ],
])(
  'the taps %j lose no time, even from a tablet that was paired again',
  async ([taps, expected], { given, server }) => {
    const { admin, nanny, tablet } = await atTheDoor(given);
    const [pass] = (await greet(tablet, await codeFor(nanny, nanny))).passes;
    await succeeded(admin.delete(`/api/door-devices/${tablet.id}`));
    const again = await pairedTablet(given);
    for (const words of [...taps, ...taps]) await succeeded(tap(again, pass, ...words.split(' ')));

    const rows = await server.query(admin.centerId, sql`select arrived_at, left_at from shifts order by 1`);
    expect(
      rows.map((row) =>
        Object.values(row)
          .map((at) => timeAt(at, 'Europe/Paris'))
          .join('-'),
      ),
    ).toEqual(expected);
  },
);
