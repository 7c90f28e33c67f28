import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { prescribe, separatedFamily, syrup } from '#test/support/safety.ts';

const codeOf = async (call) => (await call).body.code;

test('a dose needs the prescription and an authorisation that covers its time', async ({ given, clock }) => {
  const { admin, nanny, mother, father, child, path, changeFather } = await separatedFamily(given);
  const give = ({ id: treatmentId }, at) =>
    nanny.post('/api/medication/doses', { id: randomUUID(), childId: child.id, treatmentId, at });
  const authorise = (who, terms) => who.post(`${path}/treatments`, { ...syrup, ...terms });

  expect(await codeOf(authorise(mother))).toBe('prescription_needed');
  const hers = await prescribe(mother, path, { medicine: 'Paracétamol' });
  expect(hers).toMatchObject({ state: 'active', signedBy: mother.name, onPaper: false, lastDose: null });
  expect(await codeOf(authorise(mother, { parentId: father.id }))).toBe('own_name_only');
  expect(await codeOf(authorise(mother, { until: '2026-12-13' }))).toBe('bad_period');
  expect(await codeOf(authorise(admin))).toBe('not_a_guardian');
  const his = await succeeded(authorise(admin, { parentId: father.id, medicine: 'paracetamol' }));
  expect(his).toMatchObject({ signedBy: father.name, onPaper: true });

  expect(await codeOf(give(hers, '2026-12-13T22:30:00Z'))).toBe('not_authorised');
  expect(await codeOf(give(hers, '2026-12-15T10:30:00+01:00'))).toBe('in_the_future');
  await succeeded(give(hers, '2026-12-13T23:30:00Z'));
  // One medicine has one last dose, whoever authorised it, and whatever their accents and capitals.
  const lastDose = { at: '2026-12-13T23:30:00.000Z', dose: '5 ml', givenBy: nanny.name };
  expect((await nanny.read(`${path}/safety`)).treatments).toMatchObject([{ lastDose }, { lastDose }]);

  await succeeded(father.post(`${path}/treatments/${hers.id}/withdraw`));
  clock.advance(3_600_000);
  expect(await codeOf(give(hers))).toBe('not_authorised');
  await succeeded(give(hers, '2026-12-15T09:45:00+01:00'));

  await succeeded(mother.delete(`${path}/prescription`));
  expect(await codeOf(give(his))).toBe('prescription_needed');
  await changeFather({ suspended: true });
  expect(await codeOf(give(his))).toBe('not_authorised');
  const register = await mother.read(`${path}/medication`);
  expect(register.treatments.map(({ state }) => state).toSorted()).toEqual(['lapsed', 'withdrawn']);
  expect(register.doses).toHaveLength(2);
});

test('the register only grows, until the child is erased or the centre deleted', async ({
  given,
  server,
  clock,
}) => {
  const { admin, nanny, mother, child, path } = await separatedFamily(given);
  const treatment = await prescribe(mother, path);
  const dose = { id: randomUUID(), childId: child.id, treatmentId: treatment.id };
  const [first, again] = await Promise.all(
    [1, 2].map(() => succeeded(nanny.post('/api/medication/doses', dose))),
  );
  expect(again).toEqual(first);
  const brother = await given.child({ name: 'Noé' });
  expect((await admin.post('/api/medication/doses', { ...dose, childId: brother.id })).status).toBe(404);

  function correct({ id: correctsId }, change) {
    clock.advance(60_000);
    const line = { id: randomUUID(), childId: child.id, correctsId, note: 'Erreur de saisie', ...change };
    return admin.post('/api/medication/corrections', line);
  }
  const lastDose = async () => (await nanny.read(`${path}/safety`)).treatments[0].lastDose;
  const second = await succeeded(correct(first, { dose: '2,5 ml' }));
  expect(await lastDose()).toMatchObject({ at: first.at, dose: '2,5 ml', givenBy: nanny.name });
  expect(await codeOf(correct(first, { dose: '3 ml' }))).toBe('already_corrected');
  await succeeded(correct(second, { cancels: true }));
  expect(await lastDose()).toBeNull();
  expect((await mother.read(`${path}/medication`)).doses).toMatchObject([
    { cancels: true, correctsId: second.id, recordedBy: admin.name },
    { dose: '2,5 ml', isCorrected: true },
    { ...first, isCorrected: true },
  ]);

  const deleteNaming = (erased) =>
    server.services.database.inCenter(admin.centerId, async (tx) => {
      await tx.execute(sql`select set_config('frimousse.erased_child', ${erased}, true)`);
      await tx.execute(sql`delete from doses`);
    });
  const frozen = { cause: { code: '23001' } };
  await expect(server.query(admin.centerId, sql`update doses set dose = '1 ml'`)).rejects.toMatchObject(
    frozen,
  );
  await expect(server.query(admin.centerId, sql`delete from doses`)).rejects.toMatchObject(frozen);
  await expect(deleteNaming(brother.id)).rejects.toMatchObject(frozen);
  await deleteNaming(child.id);
  expect((await mother.read(`${path}/medication`)).doses).toEqual([]);

  await succeeded(correct(await succeeded(nanny.post('/api/medication/doses', dose)), { cancels: true }));
  await server.query(admin.centerId, sql`delete from centers`);
  expect(await server.query(admin.centerId, sql`select id from doses`)).toEqual([]);
});
