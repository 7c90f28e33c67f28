import { unzip } from '#test/support/exports.ts';
import { twoHomes, withFiles, writeTo } from '#test/support/messages.ts';
import { succeeded } from '#test/support/client.ts';
import { sql } from 'drizzle-orm';
import { secondAdmin } from '#test/support/admins.ts';
import { samples } from '#test/support/media.ts';
import { samplePdf, samplePng, storedFiles } from '#test/support/files.ts';
import { runSchedule, test } from '#test/support/api.ts';
import { randomUUID } from 'node:crypto';
import { password, weekOf } from '#test/support/given.ts';
import { expect } from 'vitest';

const threadOf = (person, { id }, query = '') => person.get(`/api/conversations/${id}/messages${query}`);
const textsOf = async (...asked) => (await succeeded(threadOf(...asked))).messages.map(({ text }) => text);
const say = (person, { id }, text, more) =>
  succeeded(person.post(`/api/conversations/${id}/messages`, { text, ...more }));
const listed = async (person, query = '') =>
  (await person.read(`/api/conversations${query}`)).map(({ last }) => last.text);
const statusesOf = (people, conversation) =>
  Promise.all(people.map(async (person) => (await threadOf(person, conversation)).status));

test('separated parents each have their own conversation, and the direction’s is not the team’s', async ({
  given,
}) => {
  const { admin, nanny, mother, father, child } = await twoHomes(given);
  const hers = await writeTo(mother, 'team', child, 'De la mère');
  const his = await writeTo(father, 'direction', child, 'Du père');

  expect(await statusesOf([mother, father, nanny, admin], hers)).toEqual([200, 404, 200, 200]);
  expect(await statusesOf([mother, father, nanny, admin], his)).toEqual([404, 200, 404, 200]);
  expect([
    await listed(mother),
    await listed(mother, '?search=pere'),
    await listed(admin, '?search=pere'),
  ]).toEqual([['De la mère'], [], ['Du père']]);
  expect((await threadOf(mother, hers)).body.readers.map(({ name }) => name)).toEqual([
    mother.name,
    nanny.name,
    admin.name,
  ]);
  expect(
    (
      await mother.post('/api/conversations', {
        audience: 'team',
        childId: child.id,
        text: 'À deux',
        parentIds: [mother.id, father.id],
      })
    ).body.code,
  ).toBe('writes_alone');

  const joint = await writeTo(nanny, 'team', child, 'Aux deux', { parentIds: [father.id, mother.id] });
  expect([await textsOf(father, joint), await textsOf(mother, joint)]).toEqual([['Aux deux'], ['Aux deux']]);
  expect((await writeTo(nanny, 'team', child, 'À elle', { parentIds: [mother.id] })).id).toBe(hers.id);
});

test('a nanny or an admin who is the other parent does not read as staff', async ({ given }) => {
  const { admin, nanny, father, child } = await twoHomes(given);
  const colleague = await given.nanny({ name: 'Inès Morel' });
  const deputy = await secondAdmin(given);
  const before = await writeTo(father, 'team', child);
  const selves = [];
  for (const { name, userId, id } of [nanny, admin])
    selves.push(await succeeded(admin.post('/api/parent', { name, userId: userId ?? id })));
  await succeeded(
    admin.put(`/api/children/${child.id}`, {
      nannyIds: [colleague.id],
      guardians: [...child.guardians, ...selves.map(({ id }) => ({ parentId: id }))],
    }),
  );
  await say(father, before, 'Ensuite');

  expect(await statusesOf([nanny, admin, colleague, deputy], before)).toEqual([404, 404, 200, 200]);
  const files = await unzip((await admin.post('/api/export/center', { email: admin.email, password })).bytes);
  expect(JSON.stringify(Object.values(files).map(String))).not.toContain('Ensuite');
});

test('nobody reads what came before them or while they were away, and a place that is lost is lost at once', async ({
  given,
}) => {
  const { admin, nanny, father, child, section, changeFather } = await twoHomes(given);
  const newcomer = await given.nanny({ name: 'Inès Morel' });
  const staff = (...nannies) =>
    succeeded(admin.put(`/api/sections/${section.id}`, { nannyIds: nannies.map(({ id }) => id) }));
  const form = withFiles({ audience: 'team', childId: child.id, text: 'Un' }, ['scan.pdf', samplePdf]);
  const talk = await succeeded(father.post('/api/conversations', form));
  const file = `/api/conversations/${talk.id}/files/${(await threadOf(father, talk)).body.messages[0].attachments[0].id}`;

  await staff(newcomer);
  expect(await statusesOf([nanny, newcomer], talk)).toEqual([404, 404]);
  await say(father, talk, 'Deux');
  expect([
    (await nanny.get(file)).status,
    (await newcomer.get(file)).status,
    await listed(newcomer, '?search=un'),
  ]).toEqual([404, 404, []]);
  await staff(nanny, newcomer);
  await say(father, talk, 'Trois');
  expect([await textsOf(nanny, talk), await textsOf(newcomer, talk)]).toEqual([
    ['Un', 'Trois'],
    ['Deux', 'Trois'],
  ]);

  await changeFather({ suspended: true });
  expect([await statusesOf([father], talk), await listed(father), (await father.get(file)).status]).toEqual([
    [404],
    [],
    404,
  ]);
  expect((await nanny.post(`/api/conversations/${talk.id}/messages`, { text: 'Quatre' })).body.code).toBe(
    'no_reader',
  );
});

test('colleagues write among themselves, which an admin who is not named neither reads nor exports', async ({
  given,
}) => {
  const { admin, nanny, mother, child } = await twoHomes(given);
  const colleague = await given.nanny({ name: 'Inès Morel' });
  const talk = await writeTo(nanny, 'staff', undefined, 'Entre nous', { accountIds: [colleague.userId] });
  await succeeded(
    mother.post(
      '/api/conversations',
      withFiles({ audience: 'team', childId: child.id, text: '=Bonjour' }, ['../é.pdf', samplePdf]),
    ),
  );
  const exported = async (call) =>
    Object.entries(await unzip((await call).bytes))
      .flat()
      .join(' ');

  expect(await statusesOf([colleague, admin, mother], talk)).toEqual([200, 404, 404]);
  expect(
    (await nanny.post('/api/conversations', { audience: 'staff', text: 'Oh', accountIds: [mother.userId] }))
      .status,
  ).toBe(404);
  const whole = await exported(admin.post('/api/export/center', { email: admin.email, password }));
  expect(['Entre nous', "'=Bonjour", 'é.pdf'].map((text) => whole.includes(text))).toEqual([
    false,
    true,
    true,
  ]);
  expect(await exported(colleague.get('/api/export/me'))).toContain('Entre nous');
  expect(await exported(mother.get('/api/export/me'))).toMatch(/Bonjour.*é\.pdf/s);
});

test('a message is sent once, counted until it is read, and can be withdrawn with its files', async ({
  given,
  server,
}) => {
  const { admin, nanny, mother, child } = await twoHomes(given);
  const messageId = randomUUID();
  const sending = () =>
    succeeded(
      mother.post(
        '/api/conversations',
        withFiles({ audience: 'team', childId: child.id, messageId }, ['photo.png', samplePng]),
      ),
    );
  const [talk] = await Promise.all([sending(), sending()]);
  const second = await say(mother, talk, 'Deux');
  const counts = async (person) => [
    (await person.read('/api/conversations'))[0].unread,
    (await person.read('/api/notifications/unread-count')).messages,
  ];

  expect([await counts(nanny), await counts(admin), await counts(mother)]).toEqual([
    [2, 1],
    [2, undefined],
    [0, undefined],
  ]);
  await succeeded(nanny.post(`/api/conversations/${talk.id}/read`, { rank: second.rank - 1 }));
  expect((await threadOf(mother, talk)).body.messages.map(({ readBy }) => readBy)).toEqual([
    [nanny.name],
    [],
  ]);
  await succeeded(nanny.post(`/api/conversations/${talk.id}/read`));
  expect(await counts(nanny)).toEqual([0, undefined]);

  await succeeded(mother.delete(`/api/conversations/${talk.id}/messages/${messageId}`));
  expect((await threadOf(nanny, talk)).body.messages[0]).toMatchObject({
    isWithdrawn: true,
    attachments: [],
  });
  expect(await server.query(admin.centerId, sql`select id from files`)).toEqual([]);
});

test.for([
  ['no text', {}, [], 'empty_message'],
  ['10,001 characters', { text: 'a'.repeat(10_001) }, [], 'invalid'],
  ['7 files', {}, Array.from({ length: 7 }, () => ['a.pdf', samplePdf]), 'too_many_files'],
  [
    'a page that calls itself a PDF',
    {},
    [['a.pdf', Buffer.from('<html><script></script>')]],
    'wrong_file_type',
  ],
  ['a video', {}, [['a.mp4', samples.mp4.bytes]], 'wrong_file_type'],
])('a message with %s is refused, and leaves nothing', async ([, body, files, code], { given, server }) => {
  const { admin, mother, child } = await twoHomes(given);
  const answer = await mother.post(
    '/api/conversations',
    withFiles({ audience: 'team', childId: child.id, ...body }, ...files),
  );
  expect([answer.body.code, await listed(admin), await storedFiles(server, admin.centerId)]).toEqual([
    code,
    [],
    [],
  ]);
});

test('staff are told when the centre opens, once and without the text, and the parent knows when', async ({
  given,
  server,
  clock,
  mailTo,
}) => {
  const { nanny, mother, child } = await twoHomes(given);
  await given.settings({ openingHours: weekOf([1, 2, 3, 4, 5], '07:30', '18:30') });
  const told = async (person) =>
    (await mailTo(person.email)).filter(({ subject }) => subject.includes('Nouveau message'));
  clock.set('2026-12-18T20:00:00Z');
  const talk = await writeTo(mother, 'team', child, 'Elle tousse');
  await say(mother, talk, 'Elle tousse encore');
  await runSchedule(server, 'conversations.release');

  expect([(await threadOf(mother, talk)).body.reopens, await told(nanny)]).toEqual([
    { date: '2026-12-21', time: '07:30' },
    [],
  ]);
  clock.set('2026-12-21T06:32:00Z');
  await runSchedule(server, 'conversations.release');
  await runSchedule(server, 'conversations.release');
  await say(mother, talk, 'Elle tousse moins');
  expect((await told(nanny)).map(({ text }) => text.includes('tousse'))).toEqual([false]);

  clock.set('2026-12-21T21:00:00Z');
  await say(nanny, talk, 'Bon courage');
  expect(await told(mother)).toHaveLength(1);
});

test('only its readers hear of a message, and a long conversation comes a page at a time', async ({
  given,
  server,
}) => {
  const { nanny, mother, father, child } = await twoHomes(given);
  const streams = await Promise.all(
    [nanny, father].map((person) => person.get('/api/live?seconds=2')).concat(writeLater()),
  );
  async function writeLater() {
    await new Promise((resolve) => setTimeout(resolve, 700));
    return writeTo(mother, 'team', child, '0');
  }
  const talk = streams.pop();
  expect(streams.map(({ bytes }) => bytes.includes('"topic":"messages"'))).toEqual([true, false]);

  for (let count = 1; count <= 31; count++) await say(mother, talk, String(count));
  const { messages, nextCursor } = (await threadOf(nanny, talk)).body;
  expect([
    messages.length,
    messages.at(-1).text,
    await textsOf(nanny, talk, `?cursor=${nextCursor}`),
  ]).toEqual([30, '31', ['0', '1']]);
  expect(server.logLines.join('')).not.toContain('"level":"error"');
});

test('an erasure takes a person’s messages, and age takes the rest', async ({ given, server, clock }) => {
  const { admin, nanny, mother, father, child } = await twoHomes(given);
  const joint = await writeTo(nanny, 'team', child, 'Aux deux', { parentIds: [father.id, mother.id] });
  await say(father, joint, 'Du père');
  await succeeded(
    father.post(
      '/api/conversations',
      withFiles({ audience: 'direction', childId: child.id }, ['a.pdf', samplePdf]),
    ),
  );
  const kept = () =>
    server.query(
      admin.centerId,
      sql`select text, author_name as name, (select count(*)::int from files) as files from messages`,
    );

  for (const [path, { id }] of [
    ['parent', father],
    ['nannies', nanny],
  ]) {
    await succeeded(admin.delete(`/api/${path}/${id}`));
    await succeeded(admin.post(`/api/erasures/${id}`, {}));
  }
  expect(await kept()).toEqual([{ text: 'Aux deux', name: expect.not.stringContaining('Hélène'), files: 0 }]);
  clock.set('2029-12-17T10:00:00Z');
  await runSchedule(server, 'erasure.retention');
  expect([await kept(), await server.query(admin.centerId, sql`select id from conversations`)]).toEqual([
    [],
    [],
  ]);
});
