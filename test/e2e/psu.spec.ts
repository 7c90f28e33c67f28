import { readFile } from 'node:fs/promises';
import { addDays, firstDayOf, lastDayOf, yearOf } from '#contract/days.ts';
import { expect, expectSound, lastMonth, phone, test, today } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';
import { textOfPdf } from '#test/support/pdf.ts';

test('a director prices a household and takes the CAF’s papers away, and the parent finds theirs', async ({
  page,
  given,
  visit,
}) => {
  const [admin, parent, dialog] = [await given.admin(), await given.parent(), page.getByRole('dialog')];
  const child = await given.child({ birthDate: addDays(today, -500), parentId: parent.id });
  await given.contract(child, {
    firstDay: firstDayOf(lastMonth),
    lastDay: lastDayOf(lastMonth),
    hourlyRate: 11,
  });
  await succeeded(admin.post(`/api/payment-history/${lastMonth.replace('-', '/')}/close`));
  const download = async (name) =>
    (await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]))[0];

  await visit(admin, '/contracts/psu');
  await page.getByRole('button', { name: `Foyer d'${parent.name}` }).click();
  await dialog.getByLabel('Ressources mensuelles').fill('3 000');
  await dialog.getByLabel('Enfants à charge').fill('2');
  await expect(dialog.getByLabel('À partir du')).toHaveValue(`${yearOf(today)}-01-01`);
  await expectSound(page);
  await dialog.getByRole('button', { name: 'Enregistrer' }).click();
  await expect(page.getByRole('region', { name: 'Foyers' })).toContainText('1,55 €/h');

  await page.getByRole('button', { name: 'Ajouter une ligne' }).click();
  await dialog.getByLabel('À partir du').fill('2100-01-01');
  await dialog.getByLabel('Plancher').fill('1000');
  await dialog.getByLabel('1 enfant').fill('0,07');
  await dialog.getByRole('button', { name: 'Enregistrer' }).click();
  const simulator = page.getByRole('region', { name: 'Simulateur' });
  await expect(dialog).toBeHidden();
  await simulator.getByLabel('Ressources mensuelles').fill('0');
  await simulator.getByLabel('À la date du').fill('2101-06-01');
  await expect(simulator.getByRole('status')).toContainText(
    /0,70\s€\/h.*plancher.*Faute de barème pour 2101/,
  );
  await expectSound(page);

  await page.goto(`/contracts/allowances?year=${yearOf(lastMonth)}`);
  await expect(page.getByRole('img', { name: /Graphique des heures/ })).toBeVisible();
  await expect(page.getByText('Plus de 10 €/h')).toBeVisible();
  await page.getByLabel('Par enfant').check();
  await expect(page.getByRole('rowheader', { name: child.name })).toBeVisible();
  expect((await download('Classeur Excel')).suggestedFilename()).toBe(`bilan-caf-${yearOf(lastMonth)}.xlsx`);
  await expectSound(page);

  await page.setViewportSize(phone);
  await page.evaluate(() => localStorage.setItem('site_language', 'en'));
  await visit(parent, '/parent');
  await expect(page.getByRole('region', { name: 'My household' })).toContainText('€3,000.00 a month');
  await page.goto(`/payment-history/documents?year=${yearOf(lastMonth)}`);
  const pdf = await readFile(await (await download('CMG attestation: Zoé')).path());
  expect(await textOfPdf(pdf)).toContain('le tarif dépasse 10,00 €');
  await expectSound(page);
});

test('the demo’s director finds attestations, and is told before a reminder that no e-mail will leave', async ({
  page,
}) => {
  await page.request.post('/api/demo/enter', { data: { role: 'director' }, timeout: 60_000 });
  await page.goto('/contracts/allowances');
  await expect(page.getByRole('button', { name: /^Attestation CMG/ })).toBeVisible();

  await page.goto('/payment-history?view=balances');
  await page.getByRole('button', { name: 'Relancer', exact: true }).first().click();
  await expect(page.getByRole('dialog')).toContainText("Ce site n'envoie pas d'e-mails");
});

test('a nanny is told who the CAF papers are for', async ({ page }) => {
  await page.request.post('/api/demo/enter', { data: { role: 'nanny' }, timeout: 60_000 });
  await page.goto('/contracts/allowances');
  await expect(page.getByText('Cette page est réservée à la direction et aux familles.')).toBeVisible();
  await expectSound(page);
});
