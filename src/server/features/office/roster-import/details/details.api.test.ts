import { unzip } from '#test/support/exports.ts';
import { uniqueEmail } from '#test/support/given.ts';
import { test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { sql } from 'drizzle-orm';
import { rosterForm } from '#test/support/roster.ts';
import { expect } from 'vitest';

const iban = 'FR14 2004 1010 0505 0001 3M02 606';

function wholeCentre() {
  const [helene, ousmane] = [uniqueEmail('helene'), uniqueEmail('ousmane')];
  const family = `Roux;Hélène;${helene};0123456;CAF;36 000,00 €;2`;
  const money = `120,50;${iban};ROUX-2025-01;02/09/2025;Dr Vidal`;
  return [
    'Nom enfant;Prénom enfant;Né(e) le;Section;Nom parent 1;Prénom parent 1;Mail parent 1;N° allocataire;Régime;' +
      'Revenus annuels;Enfants à charge;Début contrat;Fin contrat;Lundi;Mardi;Mercredi;Jeudi;Vendredi;Solde dû;IBAN;RUM;Date mandat;Médecin',
    `Roux;Léonie;14/03/2025;Moyens;${family};01/09/2026;31/07/2027;8h30-17h30;8h30-17h30;;8h30-17h30;8h30-17h30;${money}`,
    `Roux;Achille;02/06/2026;Bébés;${family};02/11/2026;31/07/2027;9h-17h;9h-17h;-;9h-17h;;${money}`,
    `Diallo;Maïa;30/11/2024;Grands;Diallo;Ousmane;${ousmane};7654321;MSA;60000;1;01/09/2026;31/07/2027;08:00 - 18:00;;7h30-12h / 14h-18h;;8h à 12h;-35;;;;`,
  ].join('\n');
}

const preview = (admin, file, query = '') =>
  succeeded(admin.post(`/api/import/preview${query}`, rosterForm(file)));
const send = (admin, file, query = '') => admin.post(`/api/import${query}`, rosterForm(file));
const codesOf = (remarks) => remarks.map(({ line, column, code }) => `${line}${column} ${code}`);
const balancesOf = async (admin) =>
  (await admin.read('/api/payment-history/balances')).map(({ name, balance }) => [name, balance]);

test('a whole centre comes in as previewed, what siblings repeat counts once, and nobody is told', async ({
  given,
  server,
}) => {
  const [admin, file] = [await given.admin(), wholeCentre()];
  await given.settings({ billedElsewhereUntil: '2026-11' });
  const seen = await preview(admin, file);
  expect([seen.problems, codesOf(seen.warnings)]).toEqual([
    [],
    ['2D section_made', '3D section_made', '4D section_made'],
  ]);
  expect(seen.rows.map(({ contract }) => contract.rate)).toEqual([1.55, 1.55, 3.1]);
  expect(JSON.stringify(seen)).not.toMatch(/2004 ?1010/);
  expect([await admin.read('/api/children'), await admin.read('/api/sections')]).toEqual([[], []]);

  expect(await succeeded(send(admin, file))).toMatchObject({
    added: { children: 3, parents: 2 },
    contracts: 3,
  });
  const [achille, leonie, maia] = await admin.read('/api/contracts');
  expect([leonie, achille, maia].map(({ billing }) => billing.price.instalment)).toEqual(
    seen.rows.map(({ contract }) => contract.instalment),
  );
  expect(maia.weeks[0].filter(({ weekday }) => weekday === 3)).toHaveLength(2);
  expect((await admin.read('/api/children')).map(({ section }) => section.name)).toEqual([
    'Bébés',
    'Moyens',
    'Grands',
  ]);
  expect(await balancesOf(admin)).toEqual([
    ['Ousmane Diallo', -35],
    ['Hélène Roux', 120.5],
  ]);
  const [mandate, ...others] = await admin.read('/api/mandates');
  expect([mandate.rum, others]).toEqual(['ROUX-2025-01', []]);
  expect(await admin.read(`/api/parent/${mandate.parentId}/caf`)).toMatchObject({
    cafNumber: '0123456',
    scheme: 'general',
  });
  expect(await server.query(admin.centerId, sql`select from notifications`)).toEqual([]);

  expect(await preview(admin, file, '?complete=true')).toMatchObject({
    problems: [],
    warnings: [],
    changes: [],
  });
});

test.for([
  ['8h à 12h', 'matin', ['4R bad_hours']],
  [';-35;', ';35.000;', ['4S bad_amount']],
  ['3M02 606', '3M02 607', ['2T bad_iban']],
  ['120,50', '12', ['3S siblings_differ']],
  ['60000;1', '60000;', ['4K no_dependants']],
  ['02/11/2026;31/07/2027', '02/11/2026;', ['3M no_contract_dates']],
  ['02/11/2026;31/07/2027', '02/11/2026;31/07/2026', [expect.stringMatching(/^3L /)]],
])('“%s” typed as “%s” stops the import at that cell', async ([right, wrong, problems], { given }) => {
  const [admin, file] = [await given.admin(), wholeCentre().replace(right, wrong)];
  expect(codesOf((await preview(admin, file)).problems)).toEqual(problems);
  expect([(await send(admin, file)).status, await admin.read('/api/children')]).toEqual([400, []]);
});

test('a later file completes records only when asked, and gives nothing to someone who is not a guardian', async ({
  given,
}) => {
  const [admin, file] = [await given.admin(), wholeCentre()];
  const bare = file
    .split('\n')
    .map((line) => line.split(';').slice(0, 7).join(';'))
    .join('\n');
  await succeeded(send(admin, bare.replace(/o\w+\.\w+@/, 'someone.else.$&')));

  const { changes } = await preview(admin, file);
  expect(changes.filter(({ label }) => label === 'Solde dû')).toMatchObject([
    { name: 'Hélène Roux', from: null },
  ]);
  await succeeded(send(admin, file));
  expect([await admin.read('/api/contracts'), await balancesOf(admin)]).toEqual([[], []]);

  const hers = file.split('\n').slice(0, 3).join('\n');
  expect((await succeeded(send(admin, hers, '?complete=true'))).contracts).toBe(2);
  await succeeded(
    send(admin, hers.replaceAll('120,50', '80').replaceAll('36 000', '99 000'), '?complete=true'),
  );
  expect(await balancesOf(admin)).toEqual([['Hélène Roux', 80]]);
  expect((await admin.read('/api/contracts'))[0].billing.price.rate).toBe(1.55);
});

test('a child who left before the switch comes for their totals, and is in the declaration and the certificates', async ({
  given,
}) => {
  const admin = await given.admin();
  const file =
    'Enfant;Né le;Parent;Date de sortie;Heures facturées;Heures de présence;Total facturé;Total payé\n' +
    'Noé Roux;20/03/2023;Hélène Roux;31/07/2026;900h30;820;1 395,78;1 500';
  expect(codesOf((await preview(admin, file)).problems)).toEqual(['2E no_takeover']);
  await given.settings({ billedElsewhereUntil: '2026-11', billsBy: 'psu' });
  await succeeded(send(admin, file));
  expect(await admin.read('/api/children')).toEqual([]);
  expect((await admin.read('/api/allowances/declarations/2026')).total).toEqual({
    billedHours: 900.5,
    attendedHours: 820,
    amount: 1395.78,
  });
  expect((await admin.read('/api/certificates/2026')).certificates).toMatchObject([{ total: 1500 }]);
});

test('a file’s 0 € paid frees a certificate, and a blank does not', async ({ given }) => {
  const admin = await given.admin();
  await given.settings({ billedElsewhereUntil: '2026-11' });
  const file = (paid) =>
    `Enfant;Né le;Parent;Total facturé;Total payé;Dont CESU\nNoé Roux;20/03/2023;Hélène Roux;90;${paid};0`;
  const waiting = async () => (await admin.read('/api/certificates/2026')).missingCarried;
  await succeeded(send(admin, file('')));
  expect(await waiting()).toEqual(['Noé Roux']);
  await succeeded(send(admin, file('0'), '?complete=true'));
  expect(await waiting()).toBeUndefined();
});

test('an export’s roster gives another centre the same contracts and balances, and no IBAN', async ({
  given,
}) => {
  const [admin, other] = [await given.admin(), await given.anotherCenter().admin()];
  await succeeded(send(admin, wholeCentre()));
  const files = await unzip((await admin.get('/api/export/center')).bytes);
  const [, roster] = Object.entries(files).find(([name]) => name.endsWith('.xlsx'));
  const { columns } = await preview(other, roster);
  await succeeded(
    send(
      other,
      roster,
      `?columns=${columns.find(({ column }) => column === 'guardian.1.email').letter}:ignore`,
    ),
  );

  const termsOf = async (center) =>
    (await center.read('/api/contracts')).map(({ firstDay, lastDay, weeks, billing }) => [
      firstDay,
      lastDay,
      weeks,
      billing.price,
    ]);
  expect([await termsOf(other), await balancesOf(other), await other.read('/api/mandates')]).toEqual([
    await termsOf(admin),
    await balancesOf(admin),
    [],
  ]);
  expect(await preview(admin, roster)).toMatchObject({ problems: [], changes: [] });
});
