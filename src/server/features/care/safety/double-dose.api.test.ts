import { randomUUID } from 'node:crypto';
import { expect, test } from '#test/support/api.ts';
import { record } from '#test/support/attendance.ts';
import { succeeded } from '#test/support/client.ts';
import { prescribe, separatedFamily } from '#test/support/safety.ts';

const at = (time) => `2026-12-15T${time}:00+01:00`;

async function treated(given, clock, terms) {
  clock.set(at('20:00'));
  const family = await separatedFamily(given);
  const treatment = await prescribe(family.mother, family.path, terms);
  const line = (fields) => ({ id: randomUUID(), childId: family.child.id, ...fields });
  return {
    ...family,
    give: (who, time, fields) =>
      who.post('/api/medication/doses', line({ treatmentId: treatment.id, at: at(time), ...fields })),
    correct: (wrong, fields) =>
      family.nanny.post(
        '/api/medication/corrections',
        line({ correctsId: wrong.id, note: 'Erreur', ...fields }),
      ),
  };
}

test('of two doses in the same minute, one is refused, then saved with its reason', async ({
  given,
  clock,
}) => {
  const { admin, nanny, path, give } = await treated(given, clock, { hoursBetween: 6 });
  const answers = await Promise.all([give(nanny, '12:00'), give(admin, '12:00')]);
  const [first, second] = answers.toSorted((a, b) => a.status - b.status);
  expect(second).toMatchObject({
    status: 409,
    body: { code: 'dose_too_soon', otherDose: { id: first.body.id } },
  });
  expect(second.body.error).toContain(
    `${first.body.givenBy} a noté une prise d'Amoxicilline (5 ml) le mardi 15 décembre à 12:00`,
  );

  await succeeded(give(nanny, '12:00', { overrideReason: 'Donnée sans savoir' }));
  await succeeded(give(nanny, '18:00', { overrideReason: 'Inutile' }));
  const { doses } = await admin.read(`${path}/medication`);
  expect(doses.map(({ overrideReason }) => overrideReason).filter(Boolean)).toEqual(['Donnée sans savoir']);
  const { items } = await admin.read('/api/notifications');
  expect(items).toMatchObject([{ title: 'À vérifier pour Zoé Lefèvre', link: `${path.slice(4)}/safety` }]);
  expect(JSON.stringify(items)).not.toMatch(/Amoxicilline|sans savoir/);
});

test.for([
  [6, '06:01', 409],
  [6, '06:00', 201],
  [6, '17:59', 409],
  [6, '18:00', 201],
  [null, '11:01', 409],
  [null, '12:59', 409],
  [null, '13:00', 201],
])(
  'with a gap of %s h and a dose at noon, one at %s gives %s',
  async ([hoursBetween, time, status], { given, clock }) => {
    const { nanny, give } = await treated(given, clock, { hoursBetween });
    await succeeded(give(nanny, '12:00'));
    expect((await give(nanny, time)).status).toBe(status);
  },
);

test('a correction is checked too, and so is the other guardian’s authorisation', async ({
  given,
  clock,
}) => {
  const { nanny, father, path, give, correct } = await treated(given, clock, { hoursBetween: 6 });
  const morning = await succeeded(give(nanny, '08:00'));
  const evening = await succeeded(give(nanny, '16:00'));
  const his = await prescribe(father, path, { medicine: 'amoxicilline' });
  expect((await give(nanny, '19:00', { treatmentId: his.id })).status).toBe(409);
  expect((await correct(evening, { at: at('13:00') })).body.otherDose.id).toBe(morning.id);
  await succeeded(correct(evening, { at: at('15:00') }));

  const cancellation = await succeeded(correct(morning, { cancels: true }));
  await succeeded(give(nanny, '08:30'));
  expect((await correct(cancellation, {})).body.code).toBe('dose_too_soon');
});

test('a departure with a barred person is kept, and the admins are told', async ({ given }) => {
  const { admin, nanny, child, path } = await separatedFamily(given);
  await succeeded(admin.post(`${path}/barred`, { name: 'Marc Vidal' }));
  await record(nanny, child, 'arrival', at('08:00'));
  await record(nanny, child, 'departure', at('09:00'), { collectedBy: 'vidal marc' });
  expect((await admin.read('/api/notifications')).items).toMatchObject([
    { title: 'À vérifier pour Zoé Lefèvre' },
  ]);
});
