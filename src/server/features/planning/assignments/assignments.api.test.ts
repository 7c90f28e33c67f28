import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';

const path = '/api/assignments';

async function center(given) {
  const [admin, nanny, parent] = [await given.admin(), await given.nanny(), await given.parent()];
  const colleague = await given.nanny({ name: 'Inès Morel' });
  const child = await given.child({ parentId: parent.id, nannyIds: [nanny.id] });
  const on = (date) => ({ date, childId: child.id, nannyId: nanny.id });
  return { admin, nanny, colleague, parent, child, on };
}

const refusalOf = ({ status, body }) => [status, body.code];
const datesOf = (days) => days.map(({ date }) => date);

test('two simultaneous assignments of a child on one day give one 201 and one 409', async ({ given }) => {
  const { admin, nanny, on } = await center(given);
  const answers = await Promise.all([admin, nanny].map((person) => person.post(path, on('2026-12-17'))));
  expect(answers.map(({ status }) => status).toSorted()).toEqual([201, 409]);
  expect(answers.find(({ status }) => status === 409).body.error).toBe(
    'Cet enfant est déjà affecté ce jour-là.',
  );
  expect(await admin.read(path)).toHaveLength(1);
});

test('a day cannot be moved onto one that is taken, and an update keeps what it omits', async ({ given }) => {
  const { admin, nanny, child } = await center(given);
  const [first] = await given.plan(child, nanny, ['2026-12-16', '2026-12-17']);
  expect(refusalOf(await admin.put(`${path}/${first.id}`, { date: '2026-12-17' }))).toEqual([
    409,
    'already_assigned',
  ]);
  expect((await admin.put(`${path}/${first.id}`, { date: '2026-12-18' })).body).toEqual({
    ...first,
    date: '2026-12-18',
  });
});

test('an instant becomes a day in the centre’s time zone', async ({ given }) => {
  const { admin, on } = await center(given);
  expect((await admin.post(path, on('2026-12-16T23:30:00Z'))).body.date).toBe('2026-12-17');
  await given.settings({ timeZone: 'America/Martinique' });
  expect((await admin.post(path, on('2026-12-21T02:00:00Z'))).body.date).toBe('2026-12-20');
  expect(datesOf(await admin.read(`${path}?start=2026-12-18T03:00:00Z&end=2026-12-20T03:00:00Z`))).toEqual([
    '2026-12-17',
  ]);
});

test('a child with linked nannies goes only to one of them', async ({ given }) => {
  const { admin, colleague, on } = await center(given);
  const elsewhere = { ...on('2026-12-17'), nannyId: colleague.id };
  expect(refusalOf(await admin.post(path, elsewhere))).toEqual([400, 'nanny_not_linked']);
  const { id } = await succeeded(admin.post(path, on('2026-12-17')));
  expect(refusalOf(await admin.put(`${path}/${id}`, elsewhere))).toEqual([400, 'nanny_not_linked']);
  const unlinked = await given.child({ name: 'Noé' });
  expect((await admin.post(path, { ...elsewhere, childId: unlinked.id })).status).toBe(201);
});

test('a nanny plans her own children, from today on', async ({ given }) => {
  const { nanny, colleague, child, on } = await center(given);
  const [past] = await given.plan(child, nanny, ['2026-12-14']);
  const today = await succeeded(nanny.post(path, on('2026-12-15')));
  for (const refused of [
    await nanny.post(path, on('2026-12-11')),
    await nanny.put(`${path}/${today.id}`, { date: '2026-12-11' }),
    await nanny.put(`${path}/${past.id}`, { date: '2026-12-18' }),
    await nanny.delete(`${path}/${past.id}`),
  ]) {
    expect(refusalOf(refused)).toEqual([403, 'past_day']);
  }
  expect((await nanny.read(path)).map(({ locked }) => locked)).toEqual([true, undefined]);
  expect((await colleague.post(path, on('2026-12-18'))).status).toBe(404);
  expect(await colleague.read(path)).toEqual([]);
});

test('a range includes both ends, and has at most 400 days', async ({ given }) => {
  const { admin, nanny, colleague, parent, child } = await center(given);
  await given.plan(child, nanny, ['2026-11-30', '2026-12-01', '2026-12-31', '2027-01-01']);
  expect(datesOf(await admin.read(path))).toEqual(['2026-12-01', '2026-12-31']);
  expect(
    datesOf(await parent.read(`/api/parent/child/${child.id}/schedule?start=2026-12-31&end=2027-01-01`)),
  ).toEqual(['2026-12-31', '2027-01-01']);
  expect(await admin.read(`${path}?nannyId=${colleague.id}`)).toEqual([]);
  expect((await admin.get(`${path}?start=2026-01-01&end=2027-02-04`)).status).toBe(200);
  expect(refusalOf(await admin.get(`${path}?start=2026-01-01&end=2027-02-05`))).toEqual([
    400,
    'range_too_long',
  ]);
  expect(refusalOf(await admin.get(`${path}?start=2026-12-02&end=2026-12-01`))).toEqual([
    400,
    'range_reversed',
  ]);
  expect(refusalOf(await admin.get(`${path}?start=2027-02-30`))).toEqual([400, 'invalid']);
});

test('a past day can be corrected after its child or its nanny has left, but not moved ahead', async ({
  given,
}) => {
  const { admin, nanny, colleague, child } = await center(given);
  const [past] = await given.plan(child, nanny, ['2026-12-10', '2026-12-18']);
  await succeeded(admin.delete(`/api/children/${child.id}`));
  await succeeded(admin.delete(`/api/nannies/${nanny.id}`));
  expect(await admin.read(path)).toEqual([{ ...past, departed: true }]);

  const correct = (changes) => admin.put(`${path}/${past.id}`, changes);
  expect((await correct({ date: '2026-12-09' })).status).toBe(200);
  expect((await correct({ nannyId: colleague.id })).body.nanny.name).toBe('Inès Morel');
  expect((await correct({ date: '2026-12-16' })).status).toBe(404);
});

test('a departing nanny’s later days pass to her replacement', async ({ given }) => {
  const { admin, nanny, colleague, child } = await center(given);
  await given.plan(child, nanny, ['2026-12-15', '2026-12-16']);
  await succeeded(admin.delete(`/api/nannies/${nanny.id}?replacementId=${colleague.id}`));
  expect((await admin.read(path)).map((day) => day.nanny.id)).toEqual([nanny.id, colleague.id]);
});
