import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { formWith, pdfOfSize, samplePdf, samplePng, storedFiles } from '#test/support/files.ts';
import { todoOf } from '#test/support/office.ts';

async function family(given) {
  const [admin, nanny] = [await given.admin(), await given.nanny()];
  const [mother, father] = [await given.parent(), await given.parent({ name: 'Moussa Diallo' })];
  await given.settings({ modules: ['enrolment'], billsBy: 'psu' });
  const child = await given.child({
    nannyIds: [nanny.id],
    guardians: [mother, father].map(({ id }) => ({ parentId: id, share: 50 })),
  });
  const { types, authorisations } = await admin.read('/api/checklist');
  const typeOf = (word) => types.find(({ name }) => name.includes(word));
  const send = (who, query, content = samplePdf) =>
    who.post(`/api/children/${child.id}/documents?${query}`, formWith('file', content));
  const upload = async (who, word) => (await succeeded(send(who, `typeId=${typeOf(word).id}`))).id;
  const lineOf = async (who, word) =>
    (await who.read(`/api/children/${child.id}/file`)).requirements.find(({ type }) =>
      type.name.includes(word),
    );
  return { admin, nanny, mother, father, child, authorisations, typeOf, send, upload, lineOf };
}

test('a document is asked for, sent, asked again, accepted, and wanted again as it expires', async ({
  given,
  clock,
}) => {
  const { admin, mother, upload, lineOf } = await family(given);
  const status = async () => (await lineOf(mother, 'assurance')).status;
  expect([await status(), (await todoOf(mother)).documents_to_provide]).toEqual(['missing', 6]);

  const blurred = await upload(mother, 'assurance');
  expect([await status(), (await todoOf(admin)).documents_to_review]).toEqual(['received', 1]);
  await succeeded(admin.put(`/api/documents/${blurred}`, { accepted: false, remark: 'Illisible' }));
  expect(await lineOf(mother, 'assurance')).toMatchObject({
    status: 'refused',
    documents: [{ remark: 'Illisible' }],
  });
  expect(JSON.stringify(await mother.read('/api/notifications'))).toContain('/children/');

  const sharp = await upload(mother, 'assurance');
  await succeeded(admin.put(`/api/documents/${sharp}`, { accepted: true, expiresOn: '2027-01-20' }));
  expect([await status(), (await todoOf(admin)).documents_to_review]).toEqual(['accepted', undefined]);
  expect((await mother.delete(`/api/documents/${sharp}`)).status).toBe(403);

  clock.set('2027-01-02T10:00:00+01:00');
  expect([await status(), (await todoOf(admin)).documents_expiring]).toEqual(['expiring', 1]);
  clock.set('2027-01-21T10:00:00+01:00');
  expect(await status()).toBe('expired');
});

test.for([
  ['vaccinations', [200, 200, 200, 200]],
  ['assurance', [200, 200, 200, 404]],
  ['revenus', [200, 200, 404, 404]],
])(
  'who reads “%s”: the admin, its owner, the other guardian, the nanny',
  async ([word, statuses], { given }) => {
    const { admin, mother, father, nanny, upload, lineOf } = await family(given);
    const id = await upload(mother, word);
    for (const [rank, who] of [admin, mother, father, nanny].entries()) {
      expect((await who.get(`/api/documents/${id}`)).status).toBe(statuses[rank]);
      expect((await lineOf(who, word))?.documents.length ?? 0).toBe(Number(statuses[rank] === 200));
    }
    const { events } = await admin.read('/api/audit-trail');
    expect(events.filter(({ action }) => action === 'document.read')).toHaveLength(
      statuses.filter((it) => it === 200).length,
    );
  },
);

test('one guardian does not learn that the other has given a custody order', async ({ given }) => {
  const { mother, father, upload, lineOf } = await family(given);
  await upload(mother, 'garde');
  expect([(await lineOf(mother, 'garde')).status, (await lineOf(father, 'garde')).status]).toEqual([
    'received',
    'missing',
  ]);
});

test('a file that is too big or of another type is refused, and nothing is kept', async ({
  given,
  server,
}) => {
  const { admin, mother, send } = await family(given);
  const big = await send(mother, 'kind=care_plan', pdfOfSize(21 * 1024 * 1024));
  const other = await send(mother, 'kind=care_plan', Buffer.from('<html>'));
  expect([big.status, other.status]).toEqual([413, 415]);
  expect(await storedFiles(server, admin.centerId)).toEqual([]);
});

test('an authorisation needs every guardian’s yes, and staff see where it stands', async ({ given }) => {
  const { nanny, mother, father, child, authorisations } = await family(given);
  const answer = (who, body) =>
    who.put(`/api/children/${child.id}/authorisations/${authorisations[0].id}`, body);
  const shown = async () => (await nanny.read(`/api/children/${child.id}/safety`)).authorisations[0].granted;
  await succeeded(answer(mother, { granted: true }));
  expect(await shown()).toBeNull();
  expect((await answer(mother, { granted: true, parentId: father.id })).status).toBe(403);
  await succeeded(answer(father, { granted: true }));
  expect(await shown()).toBe(true);
  await succeeded(answer(mother, { granted: false }));
  expect(await shown()).toBe(false);
  expect((await answer(await given.admin(), { granted: true, parentId: mother.id })).body.code).toBe(
    'answered_online',
  );
});

test('a treatment keeps its own prescription, and erasing the child takes every file', async ({
  given,
  server,
}) => {
  const { admin, mother, child, send, upload } = await family(given);
  const { id: documentId } = await succeeded(send(mother, 'kind=prescription'));
  await succeeded(
    mother.post(`/api/children/${child.id}/treatments`, {
      documentId,
      medicine: 'Amoxicilline',
      dose: '5 ml',
      from: '2026-12-16',
      until: '2026-12-20',
    }),
  );
  expect((await mother.delete(`/api/documents/${documentId}`)).status).toBe(409);
  expect((await todoOf(admin)).documents_to_review).toBe(1);
  await upload(mother, 'revenus');
  await succeeded(mother.post(`/api/children/${child.id}/portrait`, formWith('file', samplePng)));
  expect(await storedFiles(server, admin.centerId)).toHaveLength(3);

  await succeeded(admin.delete(`/api/children/${child.id}`));
  await succeeded(admin.post(`/api/erasures/${child.id}`));
  expect(await storedFiles(server, admin.centerId)).toEqual([]);
});

test('a certificate sends an absence back to be qualified', async ({ given }) => {
  const { admin, mother, child } = await family(given);
  const absence = await succeeded(admin.post('/api/absences', { childId: child.id, firstDay: '2026-12-14' }));
  expect((await todoOf(admin)).absences_to_qualify).toBeUndefined();
  const { id } = await succeeded(
    mother.post(`/api/absences/${absence.id}/certificate`, formWith('file', samplePdf)),
  );
  expect((await todoOf(admin)).absences_to_qualify).toBe(1);
  expect((await mother.delete(`/api/documents/${id}`)).status).toBe(403);
  expect((await admin.read('/api/absences?month=2026-12')).absences).toMatchObject([{ certificateId: id }]);
});

test('a file that came on paper is completed at once, leaving what waits to be checked', async ({
  given,
}) => {
  const { admin, mother, child, upload } = await family(given);
  await upload(mother, 'assurance');
  const complete = () => succeeded(admin.post('/api/files/paper', { childIds: [child.id] }));
  expect([await complete(), await complete()]).toEqual([{ accepted: 5 }, { accepted: 0 }]);
  expect(await admin.read('/api/files')).toMatchObject([{ missing: [], toReview: 1 }]);
});

test('a private paper is asked of each household, and a refusal is its owner’s alone', async ({ given }) => {
  const { admin, mother, father, upload, lineOf } = await family(given);
  const statuses = () =>
    Promise.all([mother, father, admin].map(async (who) => (await lineOf(who, 'revenus')).status));
  const hers = await upload(mother, 'revenus');
  expect(await statuses()).toEqual(['received', 'received', 'received']);
  for (const [who, address] of [
    [mother, '1 rue Haute'],
    [father, '2 rue Basse'],
  ])
    await succeeded(admin.put(`/api/parent/${who.id}`, { address }));
  expect(await statuses()).toEqual(['received', 'missing', 'missing']);
  await succeeded(admin.put(`/api/documents/${hers}`, { accepted: false }));
  await succeeded(admin.put(`/api/documents/${await upload(father, 'revenus')}`, { accepted: true }));
  expect(await statuses()).toEqual(['refused', 'accepted', 'refused']);
});

test('a page that is asked for again is wanted, even beside an accepted one', async ({ given }) => {
  const { admin, mother, upload, lineOf } = await family(given);
  for (const accepted of [true, false])
    await succeeded(admin.put(`/api/documents/${await upload(mother, 'vaccinations')}`, { accepted }));
  expect((await lineOf(mother, 'vaccinations')).status).toBe('refused');
});
