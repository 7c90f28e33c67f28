import { textOfPdf } from '#test/support/pdf.ts';
import { test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { invoicesOf, psuFamily } from '#test/support/takeover.ts';
import { formWith, samplePdf, storedFiles } from '#test/support/files.ts';
import { expect } from 'vitest';

const path = '/api/income-reviews/2027';
const rateIn = async (admin, month) => (await invoicesOf(admin, month))[0].lines[0].hourlyRate;

test('January’s review changes prices from January on, refuses a row changed meanwhile, and tells each family once', async ({
  given,
  mailTo,
}) => {
  const { admin, parent } = await psuFamily(given);
  const toReview = async () =>
    (await admin.read('/api/todo')).items.find(({ kind }) => kind === 'incomes_to_review')?.count;
  expect([await admin.read(path), await toReview()]).toMatchObject([
    [{ before: { hourlyRate: 1.55, yearlyResources: 36_000 }, after: null }],
    1,
  ]);

  const save = (yearlyResources) =>
    admin.put(path, { households: [{ parentId: parent.id, yearlyResources, children: 2, seen: null }] });
  expect(await succeeded(save(48_001))).toMatchObject([
    { after: { yearlyResources: 48_001, hourlyRate: 2.06 }, isTold: false },
  ]);
  expect((await save(12_000)).body.code).toBe('reviewed_meanwhile');
  expect([await rateIn(admin, '2026-12'), await rateIn(admin, '2027-01'), await toReview()]).toEqual([
    1.55,
    2.06,
    undefined,
  ]);

  expect((await admin.post(`${path}/letters`)).body.code).toBe('missing_psu_scale');
  await succeeded(admin.put('/api/tariffs/psu/scale/2027-01-01', {}));
  const sent = await Promise.all([1, 2].map(() => succeeded(admin.post(`${path}/letters`))));
  expect(sent.map(({ count }) => count).toSorted()).toEqual([0, 1]);
  const letters = (await mailTo(parent.email)).filter(({ subject }) => subject.includes('tarif 2027'));
  expect(letters).toHaveLength(1);
  expect(await textOfPdf(letters[0].attachments[0].content)).toMatch(
    /1er janvier 2027 2,06 €.*48 001,00 €.*1,55 €/,
  );
});

test('a parent’s figure sets no price until it is accepted, and one that was replaced cannot be', async ({
  given,
  server,
}) => {
  const { admin, parent } = await psuFamily(given);
  const submit = (amount) =>
    parent.post(`${path}/submission?yearlyResources=${amount}&children=2`, formWith('file', samplePdf));
  const accept = ({ id }) => admin.post(`/api/income-submissions/${id}/answer`, { accepted: true });
  const first = await succeeded(submit(48_000));
  const second = await succeeded(submit(24_000));
  expect([(await accept(first)).status, await rateIn(admin, '2027-01')]).toEqual([404, 1.55]);
  expect(await storedFiles(server, admin.centerId)).toHaveLength(1);
  expect((await admin.get(`/api/income-submissions/${second.id}/proof`)).bytes).toEqual(samplePdf);

  await succeeded(accept(second));
  expect([await rateIn(admin, '2027-01'), (await submit(1)).body.code]).toEqual([1.03, 'already_reviewed']);
});

test('a birth declared ahead is no review, and a figure sent before the review cannot undo it', async ({
  given,
}) => {
  const { admin, parent } = await psuFamily(given);
  await succeeded(
    admin.put(`/api/households/${parent.id}/2027-03-01`, { monthlyResources: 3000, children: 3 }),
  );
  expect((await admin.read('/api/todo')).items.map(({ kind }) => kind)).toContain('incomes_to_review');
  const { id } = await succeeded(
    parent.post(`${path}/submission?yearlyResources=12000&children=2`, formWith('file', samplePdf)),
  );

  await succeeded(
    admin.put(path, { households: [{ parentId: parent.id, yearlyResources: 60_000, children: 2 }] }),
  );

  expect((await admin.post(`/api/income-submissions/${id}/answer`, { accepted: true })).body.code).toBe(
    'reviewed_meanwhile',
  );
  expect([await rateIn(admin, '2027-01'), await rateIn(admin, '2027-03')]).toEqual([2.58, 2.07]);
});
