import { readFile } from 'node:fs/promises';
import { instantAt } from '#contract/clock-time.ts';
import { addDays, addMonths, firstDayOf, lastDayOf, mondayOf } from '#contract/days.ts';
import { formatIn } from '#contract/format.ts';
import { record } from '#test/support/attendance.ts';
import { expect, expectSound, lastMonth, phone, test } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';
import { weekOf, workdaysOf } from '#test/support/given.ts';
import { textOfPdf } from '#test/support/pdf.ts';

const french = formatIn('fr');
const euros = (cents) => french.money(cents / 100).replace(/\s/g, ' ');
const press = (place, name) => place.getByRole('button', { name }).click();

async function fill(place, values) {
  for (const [label, value] of Object.entries(values))
    await place.getByLabel(label, { exact: true }).fill(value);
}

async function downloaded(page, place, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(place, label)]);
  return textOfPdf(await readFile(await download.path()));
}

async function givenCenter(given) {
  const [admin, nanny, parent] = [await given.admin(), await given.nanny(), await given.parent()];
  await succeeded(admin.put('/api/holidays/region', { region: 'none' }));
  return { admin, nanny, parent };
}

test('a PSU contract, a late departure and a five-day illness make the right invoice', async ({
  page,
  given,
  visit,
}) => {
  const { admin, nanny, parent } = await givenCenter(given);
  const child = await given.child({ parentId: parent.id, nannyIds: [nanny.id] });
  await succeeded(
    admin.put(`/api/households/${parent.id}/2024-01-01`, { monthlyResources: 3000, children: 2 }),
  );
  const dialog = page.getByRole('dialog');
  const months = [0, 1, 2].map((count) => addMonths(lastMonth, count));
  const instalment = Math.round((months.flatMap(workdaysOf).length * 9 * 155) / 3);
  const [lateDay, illMonday] = [workdaysOf(lastMonth).at(-1), mondayOf(`${lastMonth}-10`)];

  await test.step('sign the contract, from the child’s card', async () => {
    await visit(admin, '/children');
    await page.getByRole('link', { name: 'Contrat', exact: true }).click();
    await press(page, 'Nouveau contrat');
    await fill(dialog, { 'Premier jour': firstDayOf(lastMonth), 'Dernier jour': lastDayOf(months[2]) });
    const price = dialog.getByRole('region', { name: 'Prix' });
    await expect(price).toContainText(`3 mensualités${euros(instalment)}Prix de l'heure1,55 €`);
    await press(dialog, 'Ajouter des congés');
    await fill(dialog, { 'Début des congés': lateDay, 'Fin des congés': lateDay });
    await expect(price).toContainText(`Jours réservés${months.flatMap(workdaysOf).length - 1}`);
    await expectSound(page);
    await press(dialog, 'Retirer ces congés');
    await press(dialog, 'Enregistrer le contrat');
    expect(await downloaded(page, dialog, 'PDF à signer')).toContain(`3 mensualités de ${euros(instalment)}`);
    await expectSound(page);
  });

  await test.step('record a departure at 18:10', async () => {
    await record(admin, child, 'arrival', instantAt(lateDay, '08:30', 'Europe/Paris').toISOString());
    await page.goto('/aujourdhui');
    await press(page, 'Compléter');
    await fill(dialog, { 'Heure du départ': '18:10' });
    await press(dialog, 'Enregistrer');
    const day = () => admin.read(`/api/children/${child.id}/day?date=${lateDay}`);
    await expect.poll(day).toMatchObject({ status: 'gone' });
  });

  await test.step('record an illness from Monday to Friday', async () => {
    await page.goto(`/absences?month=${lastMonth}`);
    await press(page, 'Ajouter une absence');
    await dialog.getByLabel('Enfant').selectOption(child.name);
    await fill(dialog, { 'Premier jour': illMonday, 'Dernier jour': addDays(illMonday, 4) });
    await dialog.getByLabel('Maladie avec certificat').check();
    await press(dialog, 'Enregistrer');
    await expect(page.getByText('3 jours de carence facturés')).toBeVisible();
  });

  await page.goto(`/payment-history?month=${lastMonth}`);
  await press(page, 'Clôturer le mois');
  await dialog.locator('button[type=submit]').click();
  await expect(dialog).toBeHidden();
  const invoice = await downloaded(
    page,
    page.getByRole('article', { name: parent.name }),
    'Télécharger la facture',
  );
  for (const line of [
    `Mensualité 1 sur 3 : Zoé Lefèvre 1 ${euros(instalment)}`,
    'Heures supplémentaires : Zoé Lefèvre 1 h 1,55 € 1,55 €',
    'Heures déduites : Zoé Lefèvre 18 h -1,55 € -27,90 €',
    `Total à payer ${euros(instalment + 155 - 2790)}`,
    '08:30–18:10 +1 h',
  ]) {
    expect(invoice).toContain(line);
  }
  expect([invoice.match(/Délai de carence/g).length, invoice.match(/Absence déduite/g).length]).toEqual([
    3, 2,
  ]);
});

test('shared custody on a phone: an overlap, an amendment, an early end, and what a guardian sees', async ({
  page,
  given,
  visit,
}) => {
  const { admin, nanny, parent: mother } = await givenCenter(given);
  const father = await given.parent({ name: 'Moussa Sy' });
  const child = await given.child({
    nannyIds: [nanny.id],
    guardians: [mother, father].map(({ id }) => ({ parentId: id })),
  });
  // Twelve weeks, far enough ahead to be upcoming on any day.
  const period = { firstDay: '2100-01-04', lastDay: '2100-03-26' };
  await given.contract(child, { ...period, parentId: mother.id, weeks: [weekOf([1, 2, 3, 4, 5]), []] });
  const dialog = page.getByRole('dialog');
  const [price, settlement] = ['Prix', 'Régularisation'].map((name) => dialog.getByRole('region', { name }));
  const day = (week, name) => dialog.getByRole('group', { name: week }).getByLabel(name);

  await page.setViewportSize(phone);
  await visit(admin, '/contracts');
  await press(page, 'Nouveau contrat');
  await dialog.getByLabel('Enfant', { exact: true }).selectOption(child.name);
  await fill(dialog, { 'Premier jour': period.firstDay, 'Dernier jour': period.lastDay });
  await expect(price).toContainText('Le lundi 4 janvier relève déjà du contrat (titulaire : Anaïs Lefèvre)');
  await dialog.getByLabel('Une semaine sur deux', { exact: true }).check();
  for (const name of ['Lun.', 'Mar.', 'Mer.', 'Jeu.', 'Ven.']) await day('Semaine A', name).uncheck();
  await day('Semaine B', 'Lun.').check();
  await dialog.getByLabel('Titulaire').selectOption(father.name);
  await dialog.getByLabel('Prix horaire libre').check();
  await fill(dialog, { "Prix de l'heure": '10,50' });
  await expect(price).toContainText('3 mensualités189,00 €');
  await expect(dialog.getByText("Au-delà de 10 € de l'heure")).toBeVisible();
  await expectSound(page);
  await press(dialog, 'Enregistrer le contrat');

  await page.setViewportSize({ ...phone, height: 480 });
  await expect(dialog.getByRole('button', { name: 'PDF à signer' })).toBeVisible();
  await expectSound(page);
  await page.setViewportSize(phone);
  await press(dialog, 'Faire un avenant');
  await fill(dialog, { "Date d'effet": '2100-02-15', "Prix de l'heure": '10' });
  await expect(settlement).toContainText('Reste à facturer94,50 €');
  await press(dialog, "Enregistrer l'avenant");

  await press(dialog, 'Résilier');
  await dialog.getByLabel("Annuler l'avenant, et revenir").uncheck();
  await fill(dialog, { "Dernier jour d'accueil": '2100-03-01' });
  await expect(settlement).toContainText('Heures dues (9 h)90,00 €Mensualités (9 h)90,00 €');
  await press(dialog, 'Résilier le contrat');
  await expect(page.getByText('Résilié', { exact: true })).toBeVisible();

  await page.evaluate(() => localStorage.setItem('site_language', 'en'));
  await visit(mother, '/parent');
  await page.getByRole('link', { name: 'Contract', exact: true }).click();
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([/€194\.95 a month/]);
  await expectSound(page);
});
