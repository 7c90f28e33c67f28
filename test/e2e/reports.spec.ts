import { readFile } from 'node:fs/promises';
import { addDays, addMonthsToDay } from '#contract/days.ts';
import { expect, expectSound, phone, test, today } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';
import { textOfPdf } from '#test/support/pdf.ts';
import { givenFamily } from '#test/support/reports.ts';

const field = (within, label) => within.getByLabel(label, { exact: true });
const button = (within, name) => within.getByRole('button', { name, exact: true });

async function downloadedText(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  return textOfPdf(await readFile(await download.path()));
}

test('a nanny files, corrects and deletes a report about a baby, on her phone', async ({
  page,
  given,
  visit,
}) => {
  const birthDate = addDays(addMonthsToDay(today, -8), -5);
  const { nanny } = await givenFamily(given, { name: '<b>Zoé</b>', birthDate });
  await page.setViewportSize(phone);
  await visit(nanny, '/reports');
  await expect(page.getByText('Aucun rapport trouvé.')).toBeVisible();

  await button(page, 'Nouveau rapport').click();
  const form = page.getByRole('dialog');
  await expect(field(form, 'Enfant')).toHaveAccessibleDescription(/8\smois · Groupe\s1/);
  await expect(field(form, 'Nounou')).toHaveValue(nanny.id);
  await expect(field(form, 'Durée')).toBeHidden();
  await button(form, 'Créer le rapport').click();
  await expect(field(form, 'Résumé')).toHaveAccessibleDescription('Ce champ est requis.');
  await field(form, 'Résumé').fill('Premiers pas');
  await field(form, 'Comportement').check();
  await field(form, 'Durée').fill('5 minutes');
  await expectSound(page);
  await button(form, 'Créer le rapport').click();

  const card = page.getByRole('article', { name: '<b>Zoé</b>' });
  await expect(card).toContainText(/COMPORTEMENT.*Premiers pas.*5 minutes.*Pas encore lu/);
  await button(card, 'Modifier').click();
  await field(form, 'Soins').check();
  await button(form, 'Enregistrer').click();
  await expect(card).toContainText(/SOINS.*Modifié le/);
  await expect(card).not.toContainText('5 minutes');

  await button(card, 'Modifier').click();
  await button(form, 'Supprimer').click();
  await button(page.getByRole('dialog', { name: 'Supprimer ce rapport' }), 'Supprimer').click();
  await expect(page.getByText('Aucun rapport trouvé.')).toBeVisible();
  await expect(form).toHaveCount(0);
});

test('the director pages, filters and exports, and chooses among the child’s nannies', async ({
  page,
  given,
  visit,
}) => {
  const { admin, nanny, child, file } = await givenFamily(given, { date: today });
  const ines = await succeeded(admin.post('/api/nannies', { name: 'Inès Morel' }));
  const other = await given.child({ name: 'Ilyès Benali', nannyIds: [ines.id] });
  for (let days = 40; days < 60; days++) await file({ date: addDays(today, -days) });
  await file({ childId: other.id, nannyId: ines.id, type: 'soin', summary: 'Fièvre légère' }, admin);
  await visit(admin, '/reports');

  const cards = page.getByRole('article');
  await expect(cards).toHaveCount(20);
  await button(page, 'Voir les rapports plus anciens').click();
  await expect(cards).toHaveCount(21);
  await page.getByRole('switch', { name: '30 derniers jours' }).click();
  await expect(cards).toHaveCount(1);
  await page.goBack();
  await page.getByRole('searchbox').pressSequentially('FIEVRE');
  await expect(page).toHaveURL('/reports?q=FIEVRE');
  await page.reload();
  await expect(cards).toHaveText([/Fièvre légère/]);
  await expectSound(page);
  expect(await downloadedText(page, button(page, 'Exporter en PDF'))).toMatch(/1 rapport · .*Fièvre légère/);
  await field(page, 'Filtrer par enfant').selectOption(child.id);
  await button(page, 'Effacer les filtres').click();
  await expect(page.getByText(/rapports sur 21/)).toBeVisible();

  await button(page, 'Nouveau rapport').click();
  const form = page.getByRole('dialog');
  await field(form, 'Nounou').selectOption(ines.id);
  await field(form, 'Enfant').selectOption(child.id);
  await expect(field(form, 'Nounou').getByRole('option')).toHaveText(['Choisir…', 'Hélène Roux']);
  await expect(field(form, 'Nounou')).toHaveValue(nanny.id);
});

test('a parent follows a link to an old report, in English, and the team sees it read', async ({
  page,
  given,
  visit,
  site,
}) => {
  const { admin, parent, child, file } = await givenFamily(given, { date: addDays(today, -400) });
  const { id } = await file({ details: `${'A long afternoon.\n'.repeat(40)}The end` });
  await page.context().addCookies([{ name: 'site_language', value: 'en', url: site.url }]);
  await visit(parent, `/reports?period=recent&report=${id}`);

  const dialog = page.getByRole('dialog', { name: 'Report' });
  await expect(dialog).toContainText('The end');
  await expectSound(page);
  await expect(button(dialog, 'Edit')).toBeHidden();
  expect(await downloadedText(page, button(dialog, 'Download the PDF'))).toContain('Medium priority');
  await button(dialog, 'Mark as read').click();
  await expect(page.getByText('Report marked as read.')).toBeVisible();

  await page.goto(`/parent/child/${child.id}/reports`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Reports for Zoé Lefèvre');
  await expect(button(page.getByRole('article'), 'Read')).toBeVisible();
  await expect(button(page, 'New report')).toBeHidden();
  await expectSound(page);
  await button(page, 'Read more').click();
  await expect(page).toHaveURL(new RegExp(`report=${id}`));

  await visit(admin, `/reports?report=${id}`);
  await expect(dialog).toContainText('Read by Anaïs Lefèvre');
  await succeeded(admin.delete(`/api/reports/${id}`));
  await page.reload();
  await expect(dialog).toContainText('This report is not available');
});

test('a guardian without authority is told plainly that the reports are closed', async ({
  page,
  given,
  visit,
}) => {
  const parent = await given.parent();
  const child = await given.child({ guardians: [{ parentId: parent.id, authority: false }] });
  for (const path of ['/reports', `/parent/child/${child.id}/reports`]) {
    await visit(parent, path);
    await expect(page.getByText('Ces rapports ne vous sont pas accessibles')).toBeVisible();
  }
  await expectSound(page);
});
