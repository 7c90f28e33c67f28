import { createHash } from 'node:crypto';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { weekOf } from '#test/support/given.ts';
import { todoOf } from '#test/support/office.ts';
import { textOfPdf } from '#test/support/pdf.ts';

const terms = { firstDay: '2027-01-04', lastDay: '2027-08-31', hourlyRate: 7, weeks: [weekOf([1, 2])] };

async function sent(given) {
  const [admin, mother, father] = [
    await given.admin(),
    await given.parent(),
    await given.parent({ name: 'Moussa Diallo' }),
  ];
  await given.settings({ modules: ['signing'], contractClauses: 'Préavis de deux mois.' });
  const child = await given.child({
    guardians: [mother, father].map(({ id }) => ({ parentId: id, share: 50 })),
  });
  const contract = await given.contract(child, terms);
  const path = `/api/signed-documents/${(await succeeded(admin.post(`/api/contracts/${contract.id}/signing`))).id}`;
  const { sha256 } = await mother.read(path);
  const sign = (who, changes) => who.post(`${path}/signature`, { name: who.name, sha256, ...changes });
  return { admin, mother, father, child, contract, path, sha256, sign };
}

test('both guardians sign what was frozen, and each gets the sealed copy once', async ({ given, mailTo }) => {
  const { admin, mother, father, path, sha256, sign } = await sent(given);
  await given.settings({ contractClauses: 'Préavis de six mois.' });
  const frozen = (await mother.get(`${path}/pdf`)).bytes;
  expect(createHash('sha256').update(frozen).digest('hex')).toBe(sha256);
  expect(await textOfPdf(frozen)).toContain('Préavis de deux mois.');
  expect([(await todoOf(mother)).documents_to_sign, (await todoOf(admin)).signatures_awaited]).toEqual([
    1, 1,
  ]);
  expect((await mother.get(`${path}/sealed`)).status).toBe(404);

  await Promise.all([mother, father, mother].map((who) => succeeded(sign(who))));
  expect(await admin.read(path)).toMatchObject({ isComplete: true });
  expect((await todoOf(admin)).signatures_awaited).toBeUndefined();
  const sealed = (await textOfPdf((await father.get(`${path}/sealed`)).bytes)).replaceAll(/\s/g, '');
  for (const text of [sha256, 'MoussaDiallo', 'Préavisdedeuxmois.']) expect(sealed).toContain(text);
  expect(sealed).not.toContain(mother.email);
  for (const who of [mother, father, admin])
    expect((await mailTo(who.email)).filter(({ attachments }) => attachments.length > 0)).toHaveLength(1);
  expect((await admin.delete(path)).status).toBe(409);
});

test('a signature needs the signer’s own name, and the hash of what they read', async ({ given }) => {
  const { mother, father, path, sign } = await sent(given);
  expect((await sign(mother, { name: father.name })).status).toBe(400);
  expect((await sign(mother, { sha256: '0'.repeat(64) })).status).toBe(409);
  expect((await mother.read(path)).canSign).toBe(true);
});

test('a paper signature counts, and a contract is sent only once at a time', async ({ given }) => {
  const { admin, mother, father, contract, path, sign } = await sent(given);
  expect((await admin.post(`/api/contracts/${contract.id}/signing`)).status).toBe(409);
  await succeeded(sign(mother));
  const { isComplete, parties } = await succeeded(
    admin.post(`${path}/paper`, { parentId: father.id, signedOn: '2026-12-10' }),
  );
  expect([isComplete, parties.filter(({ onPaper }) => onPaper).map(({ signedOn }) => signedOn)]).toEqual([
    true,
    ['2026-12-10'],
  ]);
});

test('cancelling a contract withdraws what was not yet signed', async ({ given }) => {
  const { admin, mother, contract, sign } = await sent(given);
  await succeeded(admin.post(`/api/contracts/${contract.id}/end`, { lastDay: '2027-01-03' }));
  expect([(await sign(mother)).status, (await todoOf(mother)).documents_to_sign]).toEqual([404, undefined]);
});

test.for([
  [
    'is amended',
    ({ admin, contract }) =>
      admin.post(`/api/contracts/${contract.id}/amendments`, { firstDay: '2027-01-05', hourlyRate: 9 }),
  ],
  [
    'is ended early',
    ({ admin, contract }) => admin.post(`/api/contracts/${contract.id}/end`, { lastDay: '2027-01-15' }),
  ],
  [
    'loses a payer',
    ({ admin, child, mother }) =>
      admin.put(`/api/children/${child.id}`, { guardians: [{ parentId: mother.id, share: 100 }] }),
  ],
])('a contract that %s cannot be signed on its old terms', async ([, change], { given }) => {
  const story = await sent(given);
  const { admin, mother, path, sign } = story;
  await succeeded(change(story));
  expect([
    (await sign(mother)).body.code,
    (await todoOf(mother)).documents_to_sign,
    (await admin.read(path)).isOutdated,
  ]).toEqual(['document_outdated', undefined, true]);
});

test('nor can one whose PSU price has been corrected', async ({ given }) => {
  const [admin, mother] = [await given.admin(), await given.parent()];
  const declare = (monthlyResources) =>
    succeeded(admin.put(`/api/households/${mother.id}/2026-01-01`, { monthlyResources, children: 1 }));
  await declare(1500);
  const contract = await given.contract(await given.child({ parentId: mother.id }), {
    ...terms,
    tariff: 'psu',
    hourlyRate: undefined,
  });
  const path = `/api/signed-documents/${(await succeeded(admin.post(`/api/contracts/${contract.id}/signing`))).id}`;
  expect((await mother.read(path)).canSign).toBe(true);
  await declare(5100);
  expect((await mother.read(path)).canSign).toBe(false);
});
