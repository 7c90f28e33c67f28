import { addMonths, monthOf } from '#contract/days.ts';
import { ibans, owingFamilies, statementOf } from '#test/support/bank.ts';
import { expect, expectSound, phone, test, today } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';

// A setting of its own gives this file its own server: it pays off the demo's debts, which other files read.
test.use({ settings: { DEMO: 'on' } });

const button = (within, name) => within.getByRole('button', { name });
const menuOf = (page) => page.getByRole('navigation', { name: 'Navigation principale' });

async function enterDemo(page, role) {
  await page.request.post('/api/demo/enter', { data: { role }, failOnStatusCode: true, timeout: 120_000 });
  return async (path) => (await page.request.get(path)).json();
}

test('the demo’s month is closed, debited and reconciled in thirteen clicks', async ({ page }) => {
  test.slow();
  const read = await enterDemo(page, 'director');
  let clicks = 0;
  async function press(target) {
    clicks++;
    await target.click();
  }
  const dialog = page.getByRole('dialog');

  await page.goto('/dashboard');
  await press(page.getByRole('link', { name: /mois à clôturer/ }));
  await press(button(page, 'Clôturer le mois'));
  await press(button(dialog, /Émettre/));
  await expect
    .poll(async () => (await read('/api/todo')).items.map(({ kind }) => kind))
    .not.toContain('month_to_close');
  await expect(dialog).toBeHidden();

  await press(menuOf(page).getByRole('link', { name: 'Banque' }));
  await expect(page.getByRole('table')).toContainText('Pas de mandat');
  await expectSound(page);
  await press(button(page, /Prélever \d+.familles/));
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    press(button(page, 'Télécharger le fichier')),
  ]);
  expect(file.suggestedFilename()).toMatch(/^prelevements-.*\.xml$/);
  await press(button(page, 'Marquer comme envoyée'));
  await press(button(dialog, 'Marquer comme envoyée'));
  await expect(page.getByText('Envoyée', { exact: true })).toBeVisible();

  const [run] = await read('/api/direct-debits');
  const others = (await read('/api/payment-history/balances')).filter(
    ({ balance, months }) => balance > 0 && !months.some(({ debitOn }) => debitOn),
  );
  const statement = statementOf(
    [run.collectOn, 'REMISE PRLV SEPA', run.total],
    [today, 'VIR CAF SUBVENTION', '9 000,00'],
    ...others.map(({ name, balance }) => [today, `VIR SEPA RECU /DE ${name.toUpperCase()}`, balance]),
  );
  await press(page.getByRole('link', { name: 'Relevé', exact: true }));
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    press(button(page, 'Choisir un relevé')),
  ]);
  await chooser.setFiles({ name: 'releve.csv', mimeType: 'text/csv', buffer: Buffer.from(statement) });
  clicks++;
  await expect(page.getByRole('table').locator('tbody tr')).toHaveCount(others.length + 1);
  await expectSound(page);
  await press(button(page, /Confirmer \d+.lignes/));
  await expect(page.getByRole('table')).toHaveCount(0);
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  await press(button(page, 'Tout ignorer'));
  await expect(page.getByText('Tout est rapproché.')).toBeVisible();

  const owed = (await read('/api/payment-history/balances'))
    .flatMap(({ months }) => months)
    .filter(({ balance, debitOn }) => balance > 0 && !debitOn);
  expect([owed, clicks]).toEqual([[], 13]);
});

test('a director adds a fee and types cheques, and a parent signs a mandate on a phone', async ({
  page,
  given,
  visit,
}) => {
  const { admin, payers, balanceOf } = await lastMonthOf(given);

  await visit(admin, '/contracts/fees');
  await button(page, 'Ajouter des frais').click();
  await page.getByLabel('Nom sur la facture').fill('Couches');
  await page.getByLabel('Prix', { exact: true }).fill('12,5');
  await button(page, 'Enregistrer').click();
  await button(page, 'Appliquer').click();
  await expect(page.getByRole('dialog').getByRole('checkbox', { name: /^Enfant/ })).toHaveCount(2);
  await page.getByLabel('Tout cocher').check();
  await button(page.getByRole('dialog'), 'Appliquer').click();
  await expect(page.getByRole('table', { name: 'Couches' }).locator('tbody tr')).toHaveCount(2);

  await page.goto('/bank/payments');
  await page.getByLabel(/Montant.: Ousmane Diallo/).pressSequentially('=');
  await page.keyboard.press('Enter');
  await page.keyboard.type('20');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await button(page, /Préparer le bordereau \(2\).: 70,00/).click();
  await expect(button(page, 'PDF')).toBeVisible();
  expect(await Promise.all(payers.map(balanceOf))).toEqual([0, 30]);

  await page.setViewportSize(phone);
  await visit(payers[1], '/payment-history');
  await button(page, 'Payer par virement').click();
  await expect(page.getByRole('dialog')).toContainText(/FR76 3000.*30(,00)?.*F-\d{4}-0002/);
  await expectSound(page);
  await page.keyboard.press('Escape');
  await button(page, 'Signer un mandat').click();
  await page.getByLabel('IBAN').fill(ibans[0].toLowerCase());
  await page.getByLabel('Vos prénom et nom').fill('Hélène Roux');
  await page.getByRole('dialog').getByRole('checkbox').check();
  await expectSound(page);
  await page.getByRole('button', { name: 'Signer', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Prélèvement automatique' })).toContainText('FR14 2004 1010');
});

async function lastMonthOf(given) {
  const month = addMonths(monthOf(today), -1);
  const story = await owingFamilies(given, ['Ousmane Diallo', `${month}-10`], ['Hélène Roux', `${month}-10`]);
  await succeeded(story.admin.post(`/api/payment-history/${month.replace('-', '/')}/close`));
  return story;
}
