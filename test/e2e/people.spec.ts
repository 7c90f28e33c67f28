import { expect, expectSound, phone, test as base, today } from '#test/support/browser.ts';
import { addDays } from '#contract/days.ts';
import { password, uniqueEmail } from '#test/support/given.ts';
import { startGeocoder } from '#test/support/geocoder.ts';

const test = base.extend({
  geocoder: [
    async ({}, use) => {
      const geocoder = await startGeocoder();
      await use(geocoder);
      await geocoder.stop();
    },
    { scope: 'worker' },
  ],
  settings: [({ geocoder }, use) => use({ GEOCODER_URL: geocoder.url }), { scope: 'worker' }],
});

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const field = (scope, label) => scope.getByLabel(label, { exact: true });
const card = (page, name) => page.getByRole('article', { name });

test('a director adds a nanny, hands over her link without a clipboard, and takes her cotisation', async ({
  page,
  given,
  visit,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await visit(await given.admin(), '/nannies?add=1');
  const form = page.getByRole('dialog', { name: 'Ajouter une nounou' });
  await field(form, 'Nom').fill('Éloïse Martin');
  await field(form, 'Spécialisations').fill(' Musique ,, Jardin ');
  await field(form, 'Adresse e-mail').fill(uniqueEmail());
  await field(form, 'Mot de passe').fill('court');
  await button(form, 'Ajouter').click();
  await expect(field(form, 'Mot de passe')).toHaveAccessibleDescription('De 8 à 128 caractères.');
  await expect(form.getByText('Les mots de passe ne correspondent pas.')).toBeVisible();
  await expectSound(page);
  await field(form, 'Mot de passe').clear();
  await button(form, 'Ajouter').click();

  const invitation = page.getByRole('dialog', { name: 'Inviter Éloïse Martin' });
  await expect(invitation).toContainText("Ce site n'envoie pas d'e-mails.");
  await expect(page.getByText('a été envoyée')).toHaveCount(0);
  const link = await field(invitation, "Lien d'invitation").inputValue();
  expect(link).toContain('/invite?token=');
  await button(invitation, 'Copier le lien').click();
  await expect(page.getByText('Lien copié.')).toBeVisible();
  await expectSound(page);
  await button(invitation, 'Fermer').click();
  await page.getByRole('searchbox').press('ControlOrMeta+v');
  await expect(page.getByRole('searchbox')).toHaveValue(link);

  await page.getByRole('searchbox').fill('eloise');
  const eloise = card(page, 'Éloïse Martin');
  await expect(eloise).toContainText('Musique, Jardin');
  await button(eloise, 'Payer la cotisation').click();
  await expect(field(page, 'Montant')).toHaveValue('10');
  await expectSound(page);
  await button(page, 'Confirmer').click();
  await expect(eloise).toContainText(/(28|29|30|31)\sjours restants/);
});

test('a director filters the team, replaces a nanny and restores her', async ({ page, given, visit }) => {
  const admin = await given.admin();
  const helene = await given.nanny({ experience: 3 });
  await given.nanny({ name: 'Inès Morel', experience: 2.5, availability: 'En_congé' });
  const [day] = await given.plan(await given.child(), helene, [addDays(today, 7)]);
  await visit(admin, '/nannies');
  const names = page.getByRole('article').getByRole('heading');

  await field(page, "Filtrer par niveau d'expérience").selectOption('senior');
  await page.reload();
  await expect(names).toHaveText(['Hélène Roux']);
  await field(page, 'Filtrer par disponibilité').selectOption({ label: 'En congé' });
  await page.getByRole('link', { name: 'Tout afficher' }).click();

  const leaving = card(page, 'Hélène Roux');
  await button(leaving, 'Supprimer').click();
  await field(leaving, 'Remplacée par').selectOption({ label: 'Inès Morel' });
  await expectSound(page);
  await button(leaving.locator('form'), 'Supprimer').click();
  await expect(names).toHaveText(['Inès Morel']);
  expect((await admin.read(`/api/assignments/${day.id}`)).nanny.name).toBe('Inès Morel');

  await page.getByRole('link', { name: 'Archives' }).click();
  await button(leaving, 'Restaurer').click();
  await expect(page.getByText('Les archives sont vides')).toBeVisible();
  await page.getByRole('link', { name: 'Retour' }).click();
  await expect(names).toHaveText(['Hélène Roux', 'Inès Morel']);
});

test('a director takes on the nanny role with her own account', async ({ page, given, visit }) => {
  const admin = await given.admin();
  await visit(admin, '/nannies?add=1');
  await field(page, 'Compte').selectOption(admin.id);
  await button(page, 'Ajouter').click();

  await expect(card(page, admin.name)).toContainText(admin.email);
  await expect(page.getByRole('link', { name: 'Mon planning' })).toBeVisible();
});

test('a director adds a parent with no e-mail, at a suggested address', async ({ page, given, visit }) => {
  const admin = await given.admin();
  await visit(admin, '/parent');
  await button(page, 'Ajouter un parent').click();
  await field(page, 'Prénom').fill('Sofia');
  await field(page, 'Nom').fill('Benali');
  await button(page, 'Ajouter').click();
  await expect(page.getByText('Les champs Prénom, Nom et Email sont requis')).toBeVisible();
  await field(page, 'Sans e-mail').check();

  const address = field(page, 'Adresse');
  await address.fill('mimosas');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([
    /^14 Rue des Mimosas/,
    /^Allée des Mimosas/,
  ]);
  await address.press('Escape');
  await expect(page.getByRole('listbox')).toBeHidden();
  await address.press('ArrowDown');
  await expectSound(page);
  await address.press('Enter');
  await expect(field(page, 'Ville')).toHaveValue('Marseille');
  await button(page, 'Ajouter').click();

  await expect(card(page, 'Sofia Benali')).toContainText('14 Rue des Mimosas, 13008 Marseille');
  await expect(card(page, 'Sofia Benali')).toContainText('Aucun enfant trouvé.');
  expect((await admin.read('/api/parent/admin')).parents).toMatchObject([{ lat: 43.27, signIn: 'none' }]);
});

test('a director resets a parent’s password, then passes their share on', async ({ page, given, visit }) => {
  const [anais, moussa] = [await given.parent(), await given.parent({ name: 'Moussa Diallo' })];
  const child = await given.child({
    guardians: [anais, moussa].map(({ id }) => ({ parentId: id, share: 50 })),
  });
  await given.plan(child, await given.nanny(), [today]);
  await visit(await given.admin(), '/parent');
  const [hers, his] = [card(page, anais.name), card(page, moussa.name)];
  await expect(his).toContainText(/À payer ce mois-ci1,00\s€/);
  await expect(page.getByRole('listitem').filter({ hasText: 'Cotisations annuelles' })).toContainText(
    '15,00',
  );

  await button(hers, 'Modifier').click();
  await field(page, 'Nouveau mot de passe').fill(`new ${password}`);
  await field(page, 'Confirmation du mot de passe').fill(`new ${password}`);
  await button(page, 'Enregistrer').click();
  await expect(button(page, 'Réinitialiser')).toBeVisible();
  await expectSound(page);
  expect((await anais.get('/api/user/me')).status).toBe(200);
  await button(page, 'Réinitialiser').click();
  await expect(page.getByText('Parent modifié.')).toBeVisible();
  expect((await anais.get('/api/user/me')).status).toBe(401);

  await button(hers, 'Supprimer').click();
  await expect(hers).toContainText(/Sa part pour Zoé Lefèvre \(50\s%\) passe à Moussa Diallo/);
  await expectSound(page);
  await button(hers.locator('form'), 'Supprimer').click();
  await expect(his).toContainText(/À payer ce mois-ci2,00\s€/);
});

test('on a phone and in English, a nanny edits herself and only reads the others', async ({
  page,
  given,
  visit,
}) => {
  const [helene, ines] = [await given.nanny(), await given.nanny({ name: 'Inès Morel' })];
  const parent = await given.parent({ phone: '06 39 98 00 04' });
  await given.child({ parentId: parent.id, nannyIds: [helene.id, ines.id] });
  await page.setViewportSize(phone);
  await page.addInitScript(() => localStorage.setItem('site_language', 'en'));
  await visit(helene, '/nannies?add=1');

  await expect(card(page, ines.name)).toContainText(ines.email);
  await expect(card(page, ines.name).getByRole('button')).toHaveCount(0);
  await button(card(page, helene.name), 'Edit').click();
  await field(page, 'Off sick').check();
  await button(page, 'Save').click();
  await expect(card(page, helene.name)).toContainText('Off sick');
  await expectSound(page);

  await page.goto('/parent');
  await expect(page.getByRole('link', { name: parent.phone })).toHaveAttribute('href', 'tel:0639980004');
  await expect(page.getByRole('main').getByRole('button')).toHaveCount(0);
  await expectSound(page);

  await visit(parent, '/nannies');
  await expect(page.getByRole('article')).toHaveCount(2);
  await expect(page.getByRole('main').getByRole('button')).toHaveCount(0);
});

test('on sign-up, each failure of the address service is told, and typing still works', async ({
  page,
  context,
  geocoder,
}) => {
  await page.goto('/register');
  const address = field(page, 'Adresse');
  await field(page, 'Région').fill('ile');

  await context.setOffline(true);
  await page.getByRole('listbox').getByRole('option', { name: 'Île-de-France' }).click();
  await field(page, 'Pays').fill('belg');
  await page.getByRole('listbox').getByRole('option', { name: 'Belgique' }).click();
  await expect(field(page, 'Pays')).toHaveValue('Belgique');
  await address.fill('1 rue');
  await expect(page.getByText("Erreur réseau lors de la recherche d'adresse")).toBeVisible();
  await context.setOffline(false);

  await address.fill('...a');
  await expect(page.getByText('Tapez au moins 3 caractères pour obtenir des suggestions')).toBeVisible();
  geocoder.mood = 'broken';
  await address.fill('2 rue');
  await expect(page.getByText('Impossible de récupérer les suggestions')).toBeVisible();
  geocoder.mood = 'busy';
  const busy = page.getByText("Trop de requêtes vers le service d'adresses — réessayez dans 1 minute");
  await address.fill('3 rue');
  await expect(busy).toBeVisible();

  geocoder.mood = 'well';
  await address.clear();
  await expect(busy).toBeHidden();
  await address.fill('4 rue Haute');
  await expect(busy).toBeVisible();
  expect(geocoder.queries.at(-1).q).toBe('3 rue');
  await expect(address).toHaveValue('4 rue Haute');
  await expectSound(page);
});
