import { succeeded } from '#test/support/client.ts';
import { samplePdf } from '#test/support/files.ts';
import { identity } from '#test/support/given.ts';
import { expectSound } from '#test/support/sound.ts';
import { expect, lastMonth, phone, test, today } from '#test/support/browser.ts';
import { csvOfRows, importRows, invoicesOf, psuFamily, thirtyChildren } from '#test/support/takeover.ts';
import { capitalise, formatIn } from '#contract/format.ts';
import { addMonths, firstDayOf, lastDayOf, yearOf } from '#contract/days.ts';

const button = (within, name) => within.getByRole('button', { name });
const monthName = (month) => capitalise(formatIn('fr').month(month));
const close = (admin, month) =>
  succeeded(admin.post(`/api/payment-history/${month.replace('-', '/')}/close`));

test('a new centre imports thirty children, takes over, and issues the invoices of one that was always here', async ({
  page,
  given,
  visit,
}) => {
  test.slow();
  const period = {
    firstDay: firstDayOf(addMonths(lastMonth, -3)),
    lastDay: lastDayOf(addMonths(lastMonth, 7)),
  };
  const native = await given.anotherCenter().admin();
  await importRows(native, thirtyChildren(period));
  for (const back of [3, 2, 1, 0]) await close(native, addMonths(lastMonth, -back));

  const admin = await given.admin();
  await given.settings(identity);
  await visit(admin, '/dashboard');
  await page.getByRole('link', { name: /autre logiciel/ }).click();
  await button(page, 'Choisir le mois').click();
  await page.getByLabel('Dernier mois facturé').selectOption({ label: monthName(addMonths(lastMonth, -1)) });
  await page.getByLabel('Prochain numéro').fill('412');
  await button(page, 'Enregistrer').click();
  await expect(page.getByText(/Prochaine facture.: F-\d{4}-0412/)).toBeVisible();

  await page.getByRole('link', { name: 'Importer le tableur' }).click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choisir un fichier').click(),
  ]);
  await chooser.setFiles({
    name: 'creche.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(csvOfRows(thirtyChildren(period))),
  });
  await expect(page.getByText(/11.mensualités de/)).toHaveCount(30, { timeout: 30_000 });
  await expectSound(page);
  await button(page, /^Importer 30/).click();
  await page.getByRole('link', { name: 'Continuer la reprise' }).click({ timeout: 30_000 });

  await button(page, /^Modifier.: Hélène Roux$/).click();
  await page.getByLabel('Montant').fill('120,50');
  await button(page, 'Enregistrer').click();
  await expect(page.getByRole('table', { name: 'Soldes' })).toContainText('120,50');
  await page.getByRole('radio', { name: 'Cumuls' }).click();
  await button(page, /^Modifier.: Léonie Roux$/).click();
  await page.getByLabel('Heures facturées').fill('412,5');
  await page.getByLabel('Payé par Hélène Roux').fill('600');
  await button(page, 'Enregistrer').click();
  await expect(page.getByRole('row', { name: /Léonie Roux 412,5/ })).toContainText('600,00');
  const unpaid = page.getByRole('row', { name: /Achille Roux(?!-)/ });
  await button(unpaid, /^Modifier/).click();
  await button(page, 'Enregistrer').click();
  await expect(unpaid).toContainText('Paiements à saisir');
  await button(unpaid, /^Modifier/).click();
  await page.getByLabel('Payé par Hélène Roux').fill('0');
  await button(page, 'Enregistrer').click();
  await expect(unpaid).not.toContainText('saisir');
  await expectSound(page);

  await page.getByRole('link', { name: /^Voir / }).click();
  await button(page, 'Clôturer le mois').click();
  await button(page.getByRole('dialog'), /Émettre/).click();
  await expect
    .poll(() => invoicesOf(admin, lastMonth), { timeout: 30_000 })
    .toEqual(await invoicesOf(native, lastMonth));
  expect((await admin.read(`/api/payment-history/${lastMonth.replace('-', '/')}`))[0].invoiceNumber).toMatch(
    /-0412$/,
  );
});

test('one guardian’s payments to the former tool wait for the other’s, and saving vouches for them when the month moves', async ({
  page,
  given,
  visit,
}) => {
  const admin = await given.admin();
  await given.settings({ billedElsewhereUntil: `${yearOf(today) - 1}-10` });
  await given.child({ guardians: ['Anaïs Lefèvre', 'Marc Petit'].map((name) => ({ name, share: 50 })) });
  await page.setViewportSize(phone);
  await visit(admin, '/takeover?view=totals');
  await button(page, /^Modifier.: Zoé/).click();
  await page.getByLabel('Payé par Anaïs Lefèvre').fill('600');
  await button(page, 'Enregistrer').click();
  await expect(page.getByLabel('Payé par Marc Petit')).toHaveAccessibleDescription(
    /Saisissez le montant, ou 0/,
  );
  await page.getByLabel('Payé par Marc Petit').fill('0');
  await button(page, 'Enregistrer').click();
  const row = page.getByRole('row', { name: /Zoé/ });
  await expect(row).toContainText('600,00');

  await given.settings({ billedElsewhereUntil: `${yearOf(today) - 1}-11` });
  await page.reload();
  await expect(row).toContainText('À revoir');
  await button(row, /^Modifier/).click();
  await button(page, 'Enregistrer').click();
  await expect(row).not.toContainText(/revoir|saisir/);
});

test('a parent sends her income from a phone, and the director reviews, declares and renews', async ({
  page,
  given,
  visit,
}) => {
  const year = yearOf(today) + 1;
  const period = {
    firstDay: firstDayOf(lastMonth) < `${year - 1}-07-01` ? `${year - 1}-07-01` : firstDayOf(lastMonth),
    lastDay: `${year}-07-31`,
  };
  const { admin, parent } = await psuFamily(given, period);
  await psuFamily(given, period, { parent: 'Sofia Benali', child: 'Ilyès Benali' });
  await succeeded(admin.put(`/api/tariffs/psu/scale/${year}-01-01`, {}));

  await page.setViewportSize(phone);
  await visit(parent, `/caf/review?year=${year}`);
  await page.getByLabel('Revenus annuels').fill('48 000');
  await page
    .getByLabel(/Avis d.imposition/)
    .setInputFiles({ name: 'avis.pdf', mimeType: 'application/pdf', buffer: samplePdf });
  await expectSound(page);
  await button(page, 'Envoyer').click();
  await expect(page.getByText(/sont envoyés/)).toBeVisible();

  await visit(admin, `/caf/review?year=${year}`);
  await expectSound(page);
  await button(page, 'Accepter').click();
  await page.getByLabel(/Revenus annuels.: Sofia Benali/).fill('24000');
  await expect(page.getByRole('listitem').filter({ hasText: 'Sofia Benali' })).toContainText('1,03');
  await button(page, 'Enregistrer (1)').click();
  await expect(page.getByText(/à faire.: 0 sur 2/)).toBeVisible();
  await button(page, 'Annoncer les tarifs').click();
  await button(page.getByRole('dialog'), 'Envoyer').click();
  await expect(page.getByText('Annoncé', { exact: true })).toHaveCount(2);

  await page.goto(`/caf?year=${year}`);
  await button(page, /^Heures facturées \d/).click();
  await button(page.getByRole('dialog'), 'Zoé Lefèvre').click();
  await button(page.getByRole('dialog').last(), /^Mars/).click();
  await expect(page.getByText('9 h réservées').first()).toBeVisible();
  await expectSound(page);
  await page.goto(`/caf?year=${year}`);
  await button(page, 'Marquer comme déposée').click();
  await button(page.getByRole('dialog'), 'Marquer comme déposée').click();
  await expect(page.getByText(/ceux du dépôt/)).toBeVisible();

  await page.goto('/contracts/renewal');
  await page.getByLabel('Du', { exact: true }).fill(`${year}-09-01`);
  await page.getByLabel('Au', { exact: true }).fill(`${year + 1}-08-31`);
  await expect(page.getByRole('checkbox', { name: /Zoé Lefèvre/ })).toBeVisible();
  await page.getByLabel('Tout cocher').check();
  await expectSound(page);
  await button(page, /^Renouveler 2/).click();
  await expect(page.getByText(/2.contrats renouvelés/)).toBeVisible();
});
