import { sql } from 'drizzle-orm';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { textOfPdf } from '#test/support/pdf.ts';

const summaryOf = ({ certificates }) =>
  certificates.map(({ parent, child, total, cesu }) => [parent.name, child.name, total, cesu]);

async function center(given) {
  const admin = await given.admin();
  const nanny = await given.nanny();
  await given.settings({ dailyRate: 100, dailyRateFrom: '2026-01-01', siret: '12345678900012' });
  const pay = (month, parent, payment) =>
    succeeded(
      admin.post(`/api/payment-history/${month}_${parent.id}/payments`, { method: 'transfer', ...payment }),
    );
  return { admin, nanny, pay };
}

test('December’s invoice, paid on 5 January, is on the new year’s certificate, less its refund', async ({
  given,
  clock,
}) => {
  const { admin, nanny, pay } = await center(given);
  const parent = await given.parent({ name: 'Linh Nguyễn', address: '1 rue Haute' });
  const child = await given.child({ name: "Zoé Lefèvre-N'Diaye", parentId: parent.id, payCotisation: true });
  await given.plan(child, nanny, ['2026-12-01', '2026-12-02', '2026-12-03']);

  clock.set('2027-01-05T10:00:00+01:00');
  await succeeded(admin.post('/api/payment-history/2026/12/close'));
  for (const paid of [true, false])
    await succeeded(admin.patch(`/api/payment-history/2026-12_${parent.id}/paid`, { paid }));
  await pay('2026-12', parent, { amount: 220 });
  await pay('2026-12', parent, { amount: 80, method: 'cesu' });
  await pay('2026-12', parent, { amount: 50, refund: true });

  expect(await parent.read('/api/certificates/2026')).toMatchObject({ provisional: false, certificates: [] });
  expect((await parent.get(`/api/certificates/2026/${parent.id}/${child.id}`)).status).toBe(404);
  expect((await admin.get('/api/certificates/2026/zip')).body.code).toBe('no_certificates');
  expect(summaryOf(await parent.read('/api/certificates/2027'))).toEqual([
    [parent.name, child.name, 250, 80],
  ]);

  const { bytes, headers } = await parent.get(`/api/certificates/2027/${parent.id}/${child.id}`);
  expect(decodeURIComponent(headers.get('content-disposition'))).toContain(
    "attestation-2027-Linh Nguyễn-Zoé Lefèvre-N'Diaye.pdf",
  );
  const text = await textOfPdf(bytes);
  for (const expected of [
    'Année 2027, provisoire au 5 janvier 2027',
    'Les Lucioles SIRET 123 456 789 00012',
    'Linh Nguyễn 1 rue Haute',
    "Zoé Lefèvre-N'Diaye (date de naissance : 29 février 2024)",
    'Total versé en 2027 250,00 € Dont CESU préfinancés 80,00 € Dont autres moyens de paiement 170,00 €',
    'Décembre 2026 250,00 €',
  ]) {
    expect(text).toContain(expected);
  }
});

test('each payer has a certificate for each child, as invoiced, and a missing birth date stops nothing', async ({
  given,
  clock,
}) => {
  const { admin, nanny, pay } = await center(given);
  const anais = await given.parent();
  const moussa = await given.parent({ name: 'Moussa Traoré' });
  const zoe = await given.child({
    guardians: [anais, moussa].map(({ id }) => ({ parentId: id, share: 50 })),
  });
  const noe = await given.child({
    name: 'Noé',
    birthDate: undefined,
    age: 2,
    group: 'G3',
    parentId: anais.id,
  });
  await given.plan(zoe, nanny, ['2026-11-02', '2026-12-01']);
  await given.plan(noe, nanny, ['2026-11-02']);
  await succeeded(admin.post('/api/payment-history/2026/11/close'));
  // Neither a day that is added after the invoice nor a child's leaving changes what was paid for whom.
  await given.plan(noe, nanny, ['2026-11-03']);
  await succeeded(admin.delete(`/api/children/${noe.id}`));

  await pay('2026-11', anais, { amount: 100 });
  await pay('2026-12', anais, { amount: 10, method: 'cesu' });
  await pay('2026-11', moussa, { amount: 50 });

  const year = await admin.read('/api/certificates/2026');
  expect(summaryOf(year)).toEqual([
    [anais.name, 'Noé', 66.67, 0],
    [anais.name, zoe.name, 43.33, 10],
    [moussa.name, zoe.name, 50, 0],
  ]);
  expect(year.certificates.map(({ missingBirthDate }) => missingBirthDate)).toEqual([true, false, false]);
  expect(summaryOf(await moussa.read('/api/certificates/2026'))).toEqual([[moussa.name, zoe.name, 50, 0]]);
  expect((await moussa.get(`/api/certificates/2026/${anais.id}/${zoe.id}`)).status).toBe(404);
  expect((await moussa.get(`/api/certificates/2026/${moussa.id}/${noe.id}`)).status).toBe(404);

  const zip = (await admin.get('/api/certificates/2026/zip')).bytes.toString();
  expect(zip.match(/%PDF-/g)).toHaveLength(3);
  expect(zip).toContain('attestation-2026-Anaïs Lefèvre-Noé.pdf');

  clock.set('2027-01-05T10:00:00+01:00');
  await pay('2026-11', moussa, { amount: 20, refund: true });
  expect(await admin.read('/api/certificates/2027')).toMatchObject({
    certificates: [],
    leftOut: [{ parent: { id: moussa.id }, amount: -20, reason: 'net_refund' }],
  });
});

test.for(['children', 'parents'])('nothing is certified of erased %s', async (table, { given, server }) => {
  const { admin, nanny, pay } = await center(given);
  const parent = await given.parent();
  await given.plan(await given.child({ parentId: parent.id }), nanny, ['2026-12-01']);
  await pay('2026-12', parent, { amount: 100 });
  expect((await admin.read('/api/certificates/2026')).certificates).toHaveLength(1);

  await server.query(
    admin.centerId,
    sql`update ${sql.raw(table)} set archived_at = now(), erased_at = now()`,
  );
  expect((await admin.read('/api/certificates/2026')).certificates).toEqual([]);
});
