import { randomUUID } from 'node:crypto';
import { instantAt } from '#contract/clock-time.ts';
import { addDays } from '#contract/days.ts';
import { expect, expectSound, phone, test, today } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';
import { samplePdf } from '#test/support/files.ts';
import { prescribe } from '#test/support/safety.ts';

/** Never a birthday, whose dialog would cover the page. */
const birthDate = addDays(today, -500);
const button = (within, name) => within.getByRole('button', { name, exact: true });

async function family(given) {
  const [nanny, parent] = [await given.nanny(), await given.parent()];
  const child = await given.child({ birthDate, parentId: parent.id, nannyIds: [nanny.id] });
  return { nanny, parent, child };
}

test('a parent names a contact and authorises a medicine, which the nanny gives', async ({
  page,
  given,
  visit,
}) => {
  const { nanny, parent, child } = await family(given);
  const dialog = page.getByRole('dialog').last();
  await page.setViewportSize(phone);
  await visit(parent, '/parent');
  await page.getByRole('link', { name: 'Fiche de sécurité' }).click();

  await button(page, 'Ajouter un contact').click();
  await dialog.getByLabel('Prénom et nom').fill('Odile Lefèvre');
  await dialog.getByLabel('Téléphone').fill('06 39 98 00 01');
  await button(dialog, 'Enregistrer').click();

  await button(page, "Déposer l'ordonnance").click();
  const file = { name: 'ordonnance.pdf', mimeType: 'application/pdf', buffer: samplePdf };
  await dialog.locator('input[type=file]').setInputFiles(file);
  await expect(button(dialog, 'Supprimer')).toBeVisible();
  await button(dialog, 'Fermer').click();
  await button(page, 'Autoriser un médicament').click();
  await dialog.getByLabel('Médicament', { exact: true }).fill('Amoxicilline');
  await dialog.getByLabel('Dose').fill('5 ml');
  await dialog.getByLabel('Heures entre deux prises').fill('6');
  await button(dialog, "Signer l'autorisation").click();
  await expect(dialog.getByText('Cochez cette case')).toBeVisible();
  await dialog.getByLabel(/j'autorise l'équipe/).check();
  await button(dialog, "Signer l'autorisation").click();
  await expect(page.getByText('Autorisé par Anaïs Lefèvre')).toBeVisible();

  await visit(nanny, `/children/${child.id}/safety`);
  await expect(page.getByRole('link', { name: 'Appeler Odile Lefèvre' })).toHaveAttribute(
    'href',
    'tel:0639980001',
  );
  await button(page, 'Noter une prise').click();
  await button(dialog, 'Inscrire au registre').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('Pas de nouvelle prise avant')).toBeVisible();
  await page.getByRole('button', { name: /^Corriger Amoxicilline/ }).click();
  await dialog.getByLabel('Dose donnée').fill('2,5 ml');
  await dialog.getByLabel('Motif').fill('Moitié recrachée');
  await button(dialog, 'Inscrire au registre').click();
  const register = page.getByRole('region', { name: 'Registre des médicaments' });
  await expect(register.getByRole('listitem')).toHaveText([/2,5 mlCorrection/, /5 mlCorrigée/]);
  await expect(dialog).toHaveCount(0);
  await expectSound(page);
});

test('a parent follows the day as it happens, then looks back', async ({ page, given, visit }) => {
  const { nanny, parent, child } = await family(given);
  const record = (path, fields) =>
    succeeded(
      nanny.post(path, { id: randomUUID(), childId: child.id, at: new Date().toISOString(), ...fields }),
    );
  const earlier = (time) => instantAt(addDays(today, -3), time, 'Europe/Paris').toISOString();
  await record('/api/attendance/events', { type: 'arrival', at: earlier('08:30') });
  await record('/api/attendance/events', { type: 'departure', at: earlier('17:10') });
  const period = { from: today, until: addDays(today, 1) };
  const treatment = await prescribe(parent, `/api/children/${child.id}`, period);

  await page.setViewportSize(phone);
  await visit(parent, '/dashboard');
  const day = page.getByRole('region', { name: 'La journée de Zoé' });
  await expect(day).toContainText("Pas d'accueil prévu aujourd'hui");
  await record('/api/attendance/events', { type: 'arrival' });
  await record('/api/daily-log', { kind: 'meal', meal: 'lunch', eaten: 'all' });
  await expect(day).toContainText('Tout mangé');
  await record('/api/medication/doses', { treatmentId: treatment.id });
  await expect(day.getByRole('listitem')).toHaveText([/Arrivée/, /Déjeuner/, /Amoxicilline/]);
  await expectSound(page);

  await day.getByRole('link', { name: 'Jours précédents' }).click();
  await expect(page.getByText('Avec nous de 08:30 à 17:10')).toBeVisible();
  await expectSound(page);
  await button(page, 'Journée suivante').click();
  await expect(page.getByText('Tout mangé')).toBeVisible();
});
