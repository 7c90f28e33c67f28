import { addDays, addMonths, addMonthsToDay, monthOf } from '#contract/days.ts';
import { expect, expectSound, phone, test, today } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';
import { formWith, samplePdf, samplePng } from '#test/support/files.ts';

const bornMonthsAgo = (count) => addDays(addMonthsToDay(today, -count), -5);
const button = (within, name) => within.getByRole('button', { name, exact: true });
const cardOf = (page, name) => page.getByRole('article', { name });

async function choose(page, name, file) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, name).click();
  await (await chooser).setFiles(file);
}

test('the director adds a child with two parents, then changes their shares', async ({
  page,
  given,
  visit,
}) => {
  const [admin, mother] = [await given.admin(), await given.parent(), await given.nanny()];
  await visit(admin, '/children?add=1');
  const form = page.getByRole('dialog');
  await form.getByLabel("Nom de l'enfant").fill('Noé Lefèvre');
  await form.getByLabel('Garçon').check();
  await form.getByLabel('Date de naissance').fill(bornMonthsAgo(10));
  await expect(form.getByLabel('Groupe')).toBeHidden();
  await form.getByLabel('Nom du parent').fill('anais');
  await form.getByRole('button', { name: mother.name }).click();
  await expect(form.getByLabel('E-mail')).toHaveValue(mother.email);

  await button(form, 'Ajouter un parent').click();
  const second = form.getByRole('group', { name: 'Parent 2' });
  await second.getByLabel('Nom du parent').fill('Moussa Diallo');
  await second.getByLabel('Part de la facture').fill('30');
  await form.getByLabel('Hélène Roux').check();
  await button(form, 'Ajouter').click();
  await expect(form.getByRole('alert')).toContainText('Les parts doivent totaliser 100');
  await expectSound(page);
  await button(form, 'Parts égales').click();
  await button(form, 'Ajouter').click();

  const card = cardOf(page, 'Noé Lefèvre');
  await expect(card).toContainText('10 mois · Garçon Groupe 1 (0-1 ans)');
  await expect(card).toContainText('Moussa Diallo · 50 %');
  await expect(card).toContainText('Hélène Roux');

  const nextMonth = addMonths(monthOf(today), 1);
  await button(card, 'Modifier').click();
  await form.getByLabel('Part de la facture').first().fill('70');
  await form.getByLabel('Part de la facture').last().fill('30');
  await form.getByLabel('Nouvelles parts à partir de').selectOption(nextMonth);
  await button(form, 'Enregistrer').click();
  await expect(form).toBeHidden();
  expect(await admin.read('/api/children')).toMatchObject([
    {
      guardians: [{ share: 50 }, { share: 50 }],
      nextShares: { from: nextMonth, shares: [{ share: 70 }, { share: 30 }] },
    },
  ]);
});

test('the director searches, sorts, takes a cotisation, deletes and restores', async ({
  page,
  given,
  visit,
}) => {
  for (const [name, months] of [
    ['Zoé', 30],
    ['Farid', 5],
    ['Éloïse', 40],
    ['David', 14],
  ]) {
    await given.child({ name, birthDate: bornMonthsAgo(months) });
  }
  const calls = [];
  page.on('request', (request) => calls.push(new URL(request.url()).pathname));
  await visit(await given.admin(), '/children');
  const names = page.getByRole('article').getByRole('heading');
  await expect(names).toHaveText(['David', 'Éloïse', 'Farid', 'Zoé']);
  expect(calls.filter((path) => /^\/api\/(children|nannies|parent)/.test(path))).toEqual(['/api/children']);
  await expectSound(page);

  await page.getByLabel('Trier').selectOption('age');
  await expect(names).toHaveText(['Farid', 'David', 'Zoé', 'Éloïse']);
  await page.getByLabel('Filtrer par groupe').selectOption('G2');
  await expect(names).toHaveText(['David']);
  await page.getByRole('searchbox').pressSequentially('zoe');
  await expect(page.getByText('Aucun enfant trouvé.')).toBeVisible();
  await page.getByLabel('Filtrer par groupe').selectOption('');
  await page.reload();
  await expect(names).toHaveText(['Zoé']);

  const card = cardOf(page, 'Zoé');
  await button(card, 'Payer').click();
  await page.getByLabel('Montant').fill('17,50');
  await expectSound(page);
  await button(page, 'Enregistrer le paiement').click();
  await expect(card).toContainText(/17,50\s€\/an(365\sjours restants|Cotisation à jour)/);

  await button(card, 'Supprimer').click();
  await expect(button(card, 'Annuler')).toBeFocused();
  await button(card.locator('form'), 'Supprimer').click();
  await expect(card).toBeHidden();
  await expect(page.getByRole('main')).toBeFocused();
  await page.getByRole('link', { name: 'Archives' }).click();
  await button(card, 'Restaurer').click();
  await expect(page.getByText('Aucun enfant archivé')).toBeVisible();
  await expectSound(page);
});

test('the director records a paper form, and lifts an archived guardian’s refusal', async ({
  page,
  given,
  visit,
}) => {
  const admin = await given.admin();
  const child = await given.child({ guardians: [{ name: 'Sofia Benali' }, { name: 'Moussa Diallo' }] });
  const { parentId } = child.guardians[1];
  await succeeded(admin.post(`/api/children/${child.id}/photo-consent`, { parentId, consent: false }));
  await succeeded(admin.delete(`/api/parent/${parentId}`));

  await visit(admin, '/children');
  await button(page, 'Photos').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('group', { name: 'Sofia Benali' }).getByLabel('Oui').check();
  await expect(dialog).toContainText('Enregistrée le');
  await expect(dialog).toContainText('Photos refusées');
  await expectSound(page);
  await button(dialog, "Retirer l'autorité parentale").click();
  await expect(dialog).toContainText('Photos autorisées');
});

test('a nanny, in English, edits the record and reads the prescription', async ({
  page,
  given,
  visit,
  site,
}) => {
  const [admin, nanny] = [await given.admin(), await given.nanny()];
  const child = await given.child({ nannyIds: [nanny.id], parentName: 'Anaïs Lefèvre' });
  await succeeded(admin.post(`/api/children/${child.id}/prescription`, formWith('prescription', samplePng)));
  await page.context().addCookies([{ name: 'site_language', value: 'en', url: site.url }]);
  await visit(nanny, '/children');

  await button(page, 'Edit').click();
  await page.getByLabel('Allergies').fill('Kiwi');
  await expect(page.getByText('are managed by an admin')).toBeVisible();
  await button(page, 'Save').click();
  await expect(cardOf(page, child.name)).toContainText(/Allergies: Kiwi.*Anaïs Lefèvre/);
  for (const name of ['Add a child', 'Pay', 'Photos']) await expect(button(page, name)).toBeHidden();

  await button(page, 'Prescription').click();
  await expect(page.getByRole('img', { name: 'Zoé Lefèvre’s prescription' })).toHaveJSProperty(
    'naturalWidth',
    1,
  );
  await expect(button(page, 'Replace')).toBeHidden();
  await expectSound(page);
});

test('a parent, on a phone, consents and handles a prescription', async ({ page, given, visit }) => {
  const parent = await given.parent();
  const child = await given.child({ parentId: parent.id });
  await page.setViewportSize(phone);
  await visit(parent, '/parent');
  await expect(page.getByRole('heading', { name: 'Espace Parent' })).toBeVisible();
  await page.getByLabel('Oui').check();
  await expect(cardOf(page, child.name)).toContainText('Photos autorisées');
  await expectSound(page);

  await button(page, 'Ordonnance').click();
  await expect(page.getByText('Aucune ordonnance disponible')).toBeVisible();
  const named = (buffer) => ({ name: 'scan.pdf', mimeType: 'application/pdf', buffer });
  await choose(page, 'Ajouter une ordonnance', named(Buffer.from('plain text')));
  await expect(page.getByRole('alert')).toContainText(
    "Échec de l'upload de l'ordonnance. Ce type de fichier",
  );
  await expectSound(page);
  await choose(page, 'Ajouter une ordonnance', named(samplePdf));
  await expect(page.getByRole('link', { name: 'Ouvrir dans un nouvel onglet' })).toBeVisible();
  await button(page, 'Supprimer').click();
  await button(
    page.getByRole('dialog', { name: "Supprimer l'ordonnance pour cet enfant" }),
    'Supprimer',
  ).click();
  await expect(page.getByText('Aucune ordonnance disponible')).toBeVisible();
  await button(page, 'Fermer').click();

  await button(page, 'Planning et rapports').click();
  for (const [name, end] of [
    ['Voir le planning', 'schedule'],
    ['Voir les rapports', 'reports'],
  ]) {
    await expect(page.getByRole('link', { name })).toHaveAttribute(
      'href',
      `/parent/child/${child.id}/${end}`,
    );
  }
  await expectSound(page);

  await page.goto('/children');
  await expect(page.getByRole('heading', { name: 'Mes enfants' })).toBeVisible();
  await expect(cardOf(page, child.name)).toBeVisible();
  await expect(button(page, 'Modifier')).toBeHidden();
  await expectSound(page);
});
