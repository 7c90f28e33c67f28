import { readFile } from 'node:fs/promises';
import { addDays, firstDayOf, yearOf } from '#contract/days.ts';
import { expect, expectSound, lastMonth, phone, test, today } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';
import { textOfPdf } from '#test/support/pdf.ts';

const year = yearOf(today);
/** Never a birthday, whose dialog would cover the page. */
const birthDate = addDays(today, -500);

async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).click(),
  ]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

test('a director closes two days and opens on a holiday, and the calendars follow', async ({
  page,
  given,
  visit,
}) => {
  const [next, dialog] = [year + 1, page.getByRole('dialog')];
  await given.child({ birthDate, nannyIds: [(await given.nanny()).id] });
  await visit(await given.admin(), '/settings?tab=center');

  await page.getByRole('button', { name: 'Ajouter une fermeture' }).click();
  await dialog.getByLabel('Premier jour').fill(`${next}-11-12`);
  await dialog.getByLabel('Dernier jour').fill(`${next}-11-13`);
  await dialog.getByLabel('Motif').fill('Travaux');
  await dialog.getByRole('button', { name: 'Enregistrer' }).click();
  await expect(page.getByRole('list', { name: 'Fermetures' })).toContainText('Travaux');
  await expect(page).toHaveURL(new RegExp(`year=${next}`));
  await Promise.all([
    page.waitForResponse('**/api/holidays/*'),
    page.getByRole('switch', { name: 'Armistice' }).check(),
  ]);
  await expectSound(page);

  await page.goto(`/dashboard?month=${next}-11`);
  const closed = page.getByRole('button', { name: /novembre, Fermé/ });
  await expect(closed).toHaveText([/^1Fermé.*Toussaint/, /^12Fermé.*Travaux/, /^13Fermé.*Travaux/]);
  await page.getByRole('button', { name: /^Planifier un enfant, \S+ 12 novembre/ }).click();
  await expect(dialog.getByText('La structure est fermée ce jour-là (Travaux).')).toBeVisible();
  await expectSound(page);

  await page.goto(`/activites?week=${next}-11-12`);
  await expect(page.getByRole('columnheader', { name: /12 novembre, Fermé.*Travaux/ })).toBeVisible();
});

test('a director takes the year’s papers away, and a parent finds theirs on a phone, in English', async ({
  page,
  given,
  visit,
}) => {
  const [admin, parent] = [await given.admin(), await given.parent()];
  const child = await given.child({ birthDate, parentId: parent.id, payCotisation: true });
  await given.plan(child, await given.nanny(), [firstDayOf(lastMonth)]);
  await succeeded(admin.patch(`/api/payment-history/${lastMonth}_${parent.id}/paid`, { paid: true }));

  await visit(admin, '/payment-history/documents');
  await expect(page.getByText('Votre SIRET manque')).toBeVisible();
  await expectSound(page);
  expect((await downloaded(page, 'Tout télécharger')).name).toBe(`attestations-${year}.zip`);
  expect((await downloaded(page, 'Classeur Excel')).name).toBe(`comptabilite-${year}.xlsx`);
  await page.getByRole('button', { name: 'Année précédente' }).click();
  await expect(page.getByText(`Aucun règlement en ${year - 1}`)).toBeVisible();

  await page.setViewportSize(phone);
  await page.evaluate(() => localStorage.setItem('site_language', 'en'));
  await visit(parent, '/payment-history/documents');
  expect(await textOfPdf((await downloaded(page, 'Certificate: Zoé')).bytes)).toContain(
    `Total versé en ${year} 2,00 €`,
  );
  expect(await textOfPdf((await downloaded(page, 'Receipt: Zoé')).bytes)).toContain('Montant reçu 15,00 €');
  await expect(page.getByRole('region', { name: 'Accounting export' })).toHaveCount(0);
  await expectSound(page);
});
