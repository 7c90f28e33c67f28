import { readFile } from 'node:fs/promises';
import { instantAt } from '#contract/clock-time.ts';
import { addMonths, firstDayOf, lastDayOf, weekdayOf } from '#contract/days.ts';
import { record } from '#test/support/attendance.ts';
import { expect, expectSound, lastMonth, phone, test } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';
import { weekOf, workdaysOf } from '#test/support/given.ts';
import { textOfPdf } from '#test/support/pdf.ts';

const base = '/api/payment-history';
const months = [addMonths(lastMonth, -1), lastMonth];
const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });
const dialogOf = (page, name) => page.getByRole('dialog', { name });

/** Two months of two days at 100 €, both invoiced. */
async function invoicedFamily(given) {
  const [admin, parent, nanny] = [await given.admin(), await given.parent(), await given.nanny()];
  await given.settings({ dailyRate: 100, dailyRateFrom: '2024-01-01' });
  const child = await given.child({ parentId: parent.id });
  await given.plan(
    child,
    nanny,
    months.flatMap((month) => workdaysOf(month).slice(0, 2)),
  );
  for (const month of months) await succeeded(admin.post(`${base}/${month.replace('-', '/')}/close`));
  return { admin, parent };
}

test('one cheque pays two months, is reallocated, and the parent reads it on their statement of account', async ({
  page,
  given,
  visit,
}) => {
  const { admin, parent } = await invoicedFamily(given);
  await visit(admin, '/payment-history?view=balances');
  await button(page, 'Relevé de compte').click();
  const account = dialogOf(page, 'Relevé de compte');
  await button(account, 'Enregistrer un règlement').click();
  const form = dialogOf(page, 'Enregistrer un règlement');
  const amount = form.getByLabel('Montant');
  await form.getByRole('checkbox').first().check();
  await expect(amount).toHaveValue(/^200/);
  await form.getByRole('checkbox').last().check();
  await expect(amount).toHaveValue(/^400/);
  await amount.fill('350');
  await form.getByLabel('Chèque', { exact: true }).check();
  await form.getByLabel('Référence').fill('4100207');
  await expectSound(page);
  await button(form, 'Enregistrer').click();
  await expect(account).toContainText(/50,00\s€ à régler/);
  await expectSound(page);

  const owedOn = async () => (await parent.read(`${base}/balances`))[0].months.map(({ month }) => month);
  expect(await owedOn()).toEqual([months[1]]);
  await button(account, /^Réaffecter/).click();
  await dialogOf(page, /^Réaffecter/)
    .getByRole('checkbox')
    .first()
    .uncheck();
  await button(page, 'Enregistrer').click();
  await expect.poll(owedOn).toEqual([months[0]]);

  await page.setViewportSize(phone);
  await visit(parent, `/payment-history?month=${months[0]}`);
  await expect(page.getByRole('article')).toContainText(/Reste à payer\s:\s50,00/);
  await expectSound(page);
  await button(page, 'Relevé de compte').click();
  await expect(account).toContainText('Chèque 4100207');
  await expect(button(account, /^Réaffecter/)).toHaveCount(0);
  await expectSound(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(account, 'Télécharger le PDF').click(),
  ]);
  expect(await textOfPdf(await readFile(await download.path()))).toContain('Solde à régler 50,00 €');
});

test('a rate that reaches invoiced months asks first, and one act corrects them all', async ({
  page,
  given,
  visit,
}) => {
  const { admin, parent } = await invoicedFamily(given);
  await visit(admin, '/settings?tab=center');
  await button(page, 'Nouveau tarif').click();
  const form = dialogOf(page, 'Nouveau tarif');
  await form.getByLabel('Prix par jour').fill('90');
  await form.getByLabel('À partir du').fill(firstDayOf(months[0]));
  const warning = dialogOf(page, "C'est déjà facturé");
  await button(form, 'Enregistrer').click();
  await expect(warning.getByRole('listitem')).toHaveText([/180,00.*200,00\s€ facturés/, /180,00/]);
  await button(warning, 'Annuler').click();
  expect((await admin.read('/api/centers/settings')).dailyRate).toBe(100);
  await button(form, 'Enregistrer').click();
  await button(warning, 'Enregistrer quand même').click();
  await expect(form).toBeHidden();

  await page.goto('/payment-history');
  await expect(page.getByText('2 factures ne sont plus à jour.')).toBeVisible();
  await page.getByRole('link', { name: 'Voir la liste' }).click();
  await expect(button(page, 'Tout corriger')).toBeVisible();
  await expectSound(page);
  await page.setViewportSize(phone);
  await button(page, 'Tout corriger').click();
  await expectSound(page);
  await button(page, 'Émettre les corrections').click();
  await expect(page.getByText('Toutes les factures sont à jour.')).toBeVisible();
  await expectSound(page);
  expect(await parent.read(`${base}/balances`)).toMatchObject([{ balance: 360 }]);
});

test('the month’s notices take a shared day’s payer, the default rate and the lack of a SIRET, a click each', async ({
  page,
  given,
  visit,
}) => {
  const [admin, mother, father] = [
    await given.admin(),
    await given.parent(),
    await given.parent({ name: 'Linh Nguyễn' }),
  ];
  const child = await given.child({
    guardians: [mother, father].map(({ id }) => ({ parentId: id, share: 50 })),
  });
  const period = { firstDay: firstDayOf(lastMonth), lastDay: lastDayOf(lastMonth) };
  await given.contract(child, { ...period, parentId: mother.id, weeks: [weekOf([1])], tariff: 'per_day' });
  await given.contract(child, { ...period, parentId: father.id, weeks: [weekOf([5])] });
  const wednesday = workdaysOf(lastMonth).find((day) => weekdayOf(day) === 3);
  await record(admin, child, 'arrival', instantAt(wednesday, '09:00', 'Europe/Paris').toISOString());
  await record(admin, child, 'departure', instantAt(wednesday, '11:00', 'Europe/Paris').toISOString());

  await visit(admin, `/payment-history?month=${lastMonth}`);
  await expect(page.getByText(/attend qu'un jour non réservé/)).toHaveCount(2);
  await expect(button(page, 'Clôturer le mois')).toHaveCount(0);
  await page.getByRole('radio', { name: father.name }).click();
  await expect(page.getByRole('article', { name: father.name })).toContainText('Heures supplémentaires');
  await expectSound(page);
  for (const name of [/^Confirmer 2,00\s€ par jour/, "Nous n'avons pas de SIRET"]) {
    await button(page, name).click();
    await expect(button(page, name)).toHaveCount(0);
  }
  expect(await admin.read(`${base}/${lastMonth.replace('-', '/')}/review`)).toMatchObject({
    usesDefaultRate: false,
    warnings: ['missing_address'],
    ready: { count: 2 },
  });
});

test('a contract gets two slots, a settling-in and a month off, then its amendment and its end are taken back', async ({
  page,
  given,
  visit,
}) => {
  const [admin, child] = [await given.admin(), await given.child({ parentName: 'Marc Petit' })];
  const [first, second, third] = [2, 3, 4].map((count) => addMonths(lastMonth, count));
  const dialog = page.getByRole('dialog');
  const field = (label) => dialog.getByLabel(label, { exact: true });
  await visit(admin, `/contracts?child=${child.id}`);
  await button(page, 'Nouveau contrat').click();
  await field('Premier jour').fill(firstDayOf(first));
  await field('Dernier jour').fill(lastDayOf(third));
  await field('Départ').fill('09:30');
  await button(dialog, 'Ajouter une plage').click();
  await field('Arrivée 2').fill('16:30');
  await field('Départ 2').fill('18:30');
  await dialog.getByLabel("Dernier jour de l'adaptation").fill(`${first}-12`);
  await field('Gratuits').check();
  await dialog.getByRole('group', { name: 'Mois sans mensualité' }).getByRole('checkbox').last().check();
  await expect(
    dialog.getByRole('region', { name: 'Mois par mois' }).getByRole('definition').last(),
  ).toHaveText(/^0,00/);
  await expectSound(page);
  await button(dialog, 'Enregistrer le contrat').click();
  await expect(dialog).toContainText(/08:30\W+09:30 \+ 16:30\W+18:30/);
  const [signed] = await admin.read('/api/contracts');
  expect(signed).toMatchObject({ settlingIn: { billing: 'free' }, billing: { skippedMonths: [third] } });

  await button(dialog, 'Faire un avenant').click();
  await field("Date d'effet").fill(`${second}-20`);
  await button(dialog, 'Retirer la plage 2').click();
  await expect(dialog.getByRole('region', { name: 'Mois par mois' })).toContainText('au lieu de');
  await page.setViewportSize(phone);
  await expectSound(page);
  await button(dialog, "Enregistrer l'avenant").click();
  await button(dialog, 'Résilier').click();
  await expect(dialog).toContainText('Le contrat précédent reprend');
  await expectSound(page);
  await button(dialog, "Annuler l'avenant").click();
  await expect(dialog).toBeHidden();

  await succeeded(admin.post(`/api/contracts/${signed.id}/end`, { lastDay: `${second}-10` }));
  await page.goto(`/contracts?child=${child.id}&contract=${signed.id}`);
  await expect(button(dialog, 'Déplacer la fin')).toBeVisible();
  await expectSound(page);
  await button(dialog, 'Annuler la résiliation').click();
  await button(dialog, 'Rétablir le contrat').click();
  await expect.poll(async () => (await admin.read('/api/contracts'))[0]).toEqual(signed);
});
