import { addDays } from '#contract/days.ts';
import { expect, expectSound, phone, test, today } from '#test/support/browser.ts';
import { uniqueEmail } from '#test/support/given.ts';

test('a director uploads her list, corrects a column and a line, then confirms', async ({
  page,
  given,
  visit,
}) => {
  const admin = await given.admin();
  async function upload(email) {
    const lines = ['Léonie', 'Côme'].map(
      (name) => `${name} Marchal;${addDays(today, -400)};Élodie Marchal;${email}`,
    );
    const buffer = Buffer.from(['Bambin;Né(e) le;Maman;Mail maman', ...lines].join('\n'));
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: /fichier$/ }).click();
    await (await choosing).setFiles({ name: 'enfants.csv', mimeType: 'text/csv', buffer });
    await expect(page.getByText('enfants.csv')).toBeFocused();
    await page.getByLabel('A · Bambin').selectOption({ label: 'Enfant' });
    await expect(page.getByRole('region', { name: 'Aperçu' })).toContainText('Côme Marchal');
  }

  await visit(admin, '/dashboard');
  await page.getByRole('link', { name: /^Importer une liste/ }).click();
  await upload('elodie@');
  const confirm = page.getByRole('button', { name: /^Importer 2\senfants et 1\sparent$/ });
  await expect(page.getByRole('region', { name: /^2\sproblèmes/ })).toContainText(
    'Ligne 2, colonne D (Mail maman)',
  );
  await expect(confirm).toHaveCount(0);
  await page.setViewportSize(phone);
  await expectSound(page);

  await upload(uniqueEmail('elodie'));
  await expect(confirm).toBeEnabled();
  expect(await admin.read('/api/children')).toEqual([]);
  await confirm.click();
  await page.getByRole('link', { name: 'Voir les enfants' }).click();
  await expect(page.getByRole('heading', { name: /Marchal/ })).toHaveCount(2);
});
