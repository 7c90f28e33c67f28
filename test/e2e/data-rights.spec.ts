import { readFile } from 'node:fs/promises';
import { expect, expectSound, phone, test } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';
import { unzip } from '#test/support/exports.ts';
import { password } from '#test/support/given.ts';

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return unzip(await readFile(await download.path()));
}

test('a director erases a child who has left, exports the centre and deletes it', async ({
  page,
  given,
  visit,
}) => {
  const [admin, child, dialog] = [await given.admin(), await given.child(), page.getByRole('dialog')];
  const button = (name) => page.getByRole('button', { name });
  await succeeded(admin.delete(`/api/children/${child.id}`));
  await visit(admin, '/settings');
  await page.getByRole('link', { name: 'Gérer les données' }).click();

  await page.getByLabel('Durée de conservation').selectOption('5');
  await button('Enregistrer').click();
  await expect(page.getByText('Durée de conservation enregistrée.')).toBeVisible();
  await expectSound(page);
  const own = await downloaded(page, button('Télécharger mes données'));
  expect(own['Tableaux/Mon compte.csv'].toString()).toContain(admin.email);

  await page.setViewportSize(phone);
  await button('Effacer Zoé Lefèvre').click();
  await expectSound(page);
  await button('Effacer définitivement').click();
  await expect(page.getByText('Aucun dossier archivé')).toBeVisible();
  const all = await downloaded(page, page.getByRole('button', { name: /Télécharger l.export/ }));
  expect(all['Tableaux/Enfants.csv'].toString()).toContain('Enfant effacé');

  await page.context().clearCookies({ name: 'frimousse_session' });
  await page.goto('/export');
  await page.getByLabel('E-mail').fill(admin.email);
  await page.getByLabel('Mot de passe', { exact: true }).fill(password);
  expect(Object.keys(await downloaded(page, button(/Télécharger l.export/)))).toContain(
    'Enfants et familles.xlsx',
  );
  await expectSound(page);
  await button('Supprimer la structure').click();
  await dialog.getByLabel('Nom de la structure').fill('Les Lucioles');
  await dialog.getByLabel('Mot de passe', { exact: true }).fill(password);
  await button('Tout supprimer').click();
  await expect(page.getByText('La structure a été supprimée.')).toBeVisible();
  expect((await admin.get('/api/me')).status).toBe(401);
});
