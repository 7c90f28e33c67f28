import { uniqueEmail } from '#test/support/given.ts';
import { succeeded } from '#test/support/client.ts';
import { sql } from 'drizzle-orm';
import { runSchedule, test } from '#test/support/api.ts';
import { randomUUID } from 'node:crypto';
import { planLimits } from '#contract/features/hosting/subscriptions/rules.ts';
import { expect } from 'vitest';
import { addRequest, formOf, apply, schoolYear, wishOf } from '#test/support/admissions.ts';
import { addSection } from '#test/support/sections.ts';

const offer = (admin, ids, more) =>
  admin.post('/api/admissions/offers', {
    offers: ids.map((id) => ({ id })),
    tariff: 'hourly',
    hourlyRate: 3,
    ...more,
  });
const keep = (admin, id) => succeeded(admin.put(`/api/applications/${id}/status`, { status: 'waiting' }));
const todoOf = async (admin, kind) =>
  (await admin.read('/api/todo')).items.find((item) => item.kind === kind)?.count;
const statusOf = async (family) => (await family.read()).children[0].status;

test('the form is closed until it is opened, tells nothing of anyone, and mails no typed text', async ({
  given,
  mailTo,
}) => {
  const [admin, parent] = [await given.admin(), await given.parent()];
  const path = `/api/apply/${admin.centerId}`;
  const visitor = given.anotherCenter().visitor();
  expect([(await visitor.get(path)).status, (await visitor.post(path, formOf())).status]).toEqual([404, 404]);

  await succeeded(
    admin.put('/api/admissions/settings', {
      isOpen: true,
      questions: [{ label: 'Employeur', isRequired: true }],
    }),
  );
  expect(Object.keys((await visitor.post(path, formOf())).body.fields)).toEqual(['answers.0']);
  const form = formOf({
    guardians: [{ name: 'Gagnez 1000 €', email: parent.email }],
    answers: [{ question: 'Employeur', answer: 'Gagnez' }],
    children: [wishOf({ childName: 'Gagnez' })],
  });
  const requestId = randomUUID();
  const [first, again] = await Promise.all(
    [1, 2].map(() => succeeded(visitor.post(path, { ...form, requestId }))),
  );
  const statuses = [];
  for (let tries = 0; tries < 9; tries++) statuses.push((await visitor.post(path, form)).status);

  expect([again.token, statuses.at(-2), statuses.at(-1)]).toEqual([first.token, 201, 429]);
  const mails = (await mailTo(parent.email)).filter(({ subject }) => subject.includes('demande'));
  expect(mails.map(({ text }) => text.includes('Gagnez'))).toEqual([false, false]);
  const seen = (await visitor.post('/api/application/read', { token: first.token })).bytes;
  expect([parent.id, 'Anaïs', 'score', 'notes', 'number'].filter((text) => seen.includes(text))).toEqual([]);
});

test('accepting makes the twins, their parents, their sections and their contracts to sign, once', async ({
  given,
  server,
  mailTo,
}) => {
  const admin = await given.admin();
  await addSection(admin, 'Bébés', 2, { minMonths: 0, maxMonths: 12 });
  await addSection(admin, 'Grands', 2, { minMonths: 12, maxMonths: 48 });
  const guardians = [
    { name: 'Camille Fabre', email: uniqueEmail() },
    { name: 'Alix Fabre', phone: '06 39 98 00 11' },
  ];
  const family = await apply(given, {
    guardians,
    city: 'Cassis',
    comesTogether: true,
    children: [wishOf(), wishOf({ childName: 'Léon Fabre' })],
  });
  expect([await todoOf(admin, 'applications_received'), (await family.answer('accept')).status]).toEqual([
    2, 409,
  ]);
  await succeeded(offer(admin, family.ids));
  expect([await admin.read('/api/children'), (await mailTo(family.email)).length]).toEqual([[], 2]);

  await Promise.all([...family.ids, ...family.ids].map((id) => family.answer('accept', id)));
  for (const id of family.ids) await succeeded(family.answer('accept', id));
  await server.finishJobs();
  const children = await admin.read('/api/children');
  expect(children).toMatchObject(
    ['Iris Fabre', 'Léon Fabre'].map((name) => ({
      name,
      birthDate: '2026-10-01',
      entryDate: schoolYear.from,
      guardians: [{ name: 'Camille Fabre' }, { name: 'Alix Fabre' }],
    })),
  );
  const counts = sql`select (select count(*)::int from parents) as parents, (select count(*)::int from placements) as placements,
    (select count(*)::int from signed_documents) as sent, (select count(*)::int from place_holds) as held`;
  expect(await server.query(admin.centerId, counts)).toEqual([
    { parents: 2, placements: 4, sent: 2, held: 0 },
  ]);
  expect((await admin.read('/api/contracts'))[0]).toMatchObject({
    firstDay: schoolYear.from,
    lastDay: schoolYear.until,
    weeks: wishOf().weeks,
    billing: { hourlyRate: 3 },
  });
});

test('someone who types a known address joins that family only if an admin says so', async ({ given }) => {
  const [admin, parent, nanny] = [await given.admin(), await given.parent(), await given.nanny()];
  const guardians = [parent, nanny].map(({ name, email }) => ({ name, email }));
  const family = await apply(given, { guardians });
  expect((await offer(admin, family.ids)).body.code).toBe('link_family_first');

  await succeeded(
    admin.put(`/api/applications/${family.id}`, {
      guardians: [
        { ...guardians[0], knownId: parent.id },
        { ...guardians[1], knownId: nanny.userId },
      ],
    }),
  );
  const { version } = await family.read();
  const changed = {
    ...family.form,
    token: family.token,
    version,
    children: [{ ...wishOf(), id: family.id }],
    guardians: [guardians[0], { name: 'Un autre', email: uniqueEmail() }],
  };
  await succeeded(family.visitor.post('/api/application/change', changed));
  expect([
    (await family.visitor.post('/api/application/change', changed)).body.code,
    (await offer(admin, family.ids)).body.code,
  ]).toEqual(['request_changed', 'link_family_first']);

  await succeeded(
    admin.put(`/api/applications/${family.id}`, {
      guardians: [
        { ...guardians[0], knownId: parent.id },
        { ...guardians[1], knownId: nanny.userId },
      ],
    }),
  );
  await succeeded(offer(admin, family.ids));
  await succeeded(family.answer('accept'));
  expect([(await parent.read('/api/children')).length, (await nanny.read('/api/user/me')).parentId]).toEqual([
    1,
    expect.any(String),
  ]);
});

test('the plan’s limit stops an offer, and keeps a family’s yes for the director to finish', async ({
  given,
  server,
  clock,
}) => {
  server.set({ SUBSCRIPTIONS: 'on' });
  const admin = await given.admin();
  const family = await apply(given);
  await succeeded(offer(admin, family.ids, { deadline: '2026-12-16' }));
  const enrolled = [];
  for (let count = 0; count < planLimits.decouverte.children; count++) enrolled.push(await given.child());
  expect((await offer(admin, [(await addRequest(admin)).id])).status).toBe(402);

  expect((await succeeded(family.answer('accept'))).children[0]).toMatchObject({
    status: 'offered',
    offer: { isAgreed: true },
  });
  clock.set('2026-12-18T09:00:00Z');
  await runSchedule(server, 'admissions.tend');
  expect(await todoOf(admin, 'acceptances_to_finish')).toBe(1);
  await succeeded(admin.delete(`/api/children/${enrolled[0].id}`));
  await succeeded(admin.post(`/api/applications/${family.id}/accept`));
  expect(await statusOf(family)).toBe('accepted');
});

test.for([
  ['is declined', ({ family }) => succeeded(family.answer('decline'))],
  [
    'lapses',
    async ({ family, clock, server }) => {
      clock.set('2026-12-24T09:00:00Z');
      expect((await family.answer('accept')).status).toBe(409);
      await runSchedule(server, 'admissions.tend');
    },
  ],
  [
    'is accepted by a child who then leaves',
    async ({ family, admin }) => {
      await succeeded(family.answer('accept'));
      await succeeded(
        admin.put(`/api/children/${(await admin.read('/api/children'))[0].id}`, { exitDate: '2027-10-31' }),
      );
    },
  ],
])(
  'when an offer %s, the best next candidate is on the to-do list',
  async ([, act], { given, server, clock }) => {
    const admin = await given.admin();
    await given.settings({ places: 1 });
    const family = await apply(given);
    await addRequest(admin, { childName: 'Hugo Joly' });
    const best = await addRequest(admin, { childName: 'Mila Klein', priority: 1 });
    await succeeded(offer(admin, family.ids));

    await act({ family, admin, clock, server });
    await server.finishJobs();
    expect([
      await todoOf(admin, 'candidates_to_offer'),
      (await admin.read(`/api/applications/${best.id}`)).isSuggested,
    ]).toEqual([1, true]);
    await succeeded(admin.delete('/api/admissions/candidates'));
    expect(await todoOf(admin, 'candidates_to_offer')).toBeUndefined();
  },
);

test('a yes is to the offer that was read', async ({ given }) => {
  const admin = await given.admin();
  const family = await apply(given);
  await succeeded(offer(admin, family.ids));
  const { version } = await family.read();
  await keep(admin, family.id);
  await succeeded(offer(admin, family.ids, { hourlyRate: 9 }));

  expect(
    (
      await family.visitor.post('/api/application/answer', {
        token: family.token,
        version,
        id: family.id,
        answer: 'accept',
      })
    ).body.code,
  ).toBe('request_changed');
});

test('a family is asked whether it still waits, the committee decides, and what has ended goes after a year', async ({
  given,
  server,
  clock,
  mailTo,
}) => {
  const admin = await given.admin();
  const family = await apply(given);
  await keep(admin, family.id);
  const tendOn = async (date) => {
    clock.set(`${date}T10:00:00Z`);
    await runSchedule(server, 'admissions.tend');
    return (await mailTo(family.email)).filter(({ subject }) => subject.includes('toujours')).length;
  };
  expect([await tendOn('2027-03-14'), await tendOn('2027-03-15'), await tendOn('2027-03-16')]).toEqual([
    0, 1, 1,
  ]);

  const director = await given.signIn(admin.email);
  const decide = async (outcome) => {
    await succeeded(director.post(`/api/applications/${family.id}/decisions`, { outcome }));
    return director.read(`/api/applications/${family.id}`);
  };
  expect(await decide('place')).toMatchObject({ pin: 'pinned', isUnconfirmed: true });
  await succeeded(family.answer('confirm'));
  expect(await decide('refuse')).toMatchObject({
    status: 'declined',
    decision: { outcome: 'refuse', date: '2027-03-16' },
  });

  await tendOn('2028-03-15');
  expect(await statusOf(family)).toBe('declined');
  await tendOn('2028-03-16');
  expect((await family.visitor.post('/api/application/read', { token: family.token })).status).toBe(404);
  expect(
    await server.query(
      admin.centerId,
      sql`select id from applying_families union all select id from emails where template = 'application'`,
    ),
  ).toEqual([]);
});
