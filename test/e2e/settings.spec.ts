import { expect, expectSound, lastMonth, phone, test } from '#test/support/browser.ts';
import { password, uniqueEmail } from '#test/support/given.ts';

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();
const fill = (within, label, value) => within.getByLabel(label, { exact: true }).fill(value);
const region = (page, name) => page.getByRole('region', { name });

async function openDialog(page, button) {
  await press(page.getByRole('main'), button);
  const dialog = page.getByRole('dialog');
  await expect(dialog).toBeVisible();
  await expectSound(page);
  return dialog;
}

async function submit(dialog, button = 'Enregistrer') {
  await press(dialog, button);
  await expect(dialog).toBeHidden();
}

test('a new director sets the centre up, and finds it in the audit trail', async ({ page, given, visit }) => {
  const admin = await given.admin();
  await visit(admin, '/settings?tab=center');
  await expect(page.getByText("Renseignez l'adresse et le SIRET")).toBeVisible();
  await expectSound(page);

  const dialog = await openDialog(page, "Modifier l'identité de la structure");
  await fill(dialog, 'Adresse', '12 rue des Lilas');
  await fill(dialog, 'SIRET', '123');
  await press(dialog, 'Enregistrer');
  await expect(dialog.getByLabel('SIRET')).toHaveAttribute('aria-invalid', 'true');
  await fill(dialog, 'SIRET', '12345678900012');
  await submit(dialog);
  await expect(region(page, 'Identité')).toContainText('123 456 789 00012');

  await openDialog(page, 'Nouveau tarif');
  await fill(dialog, 'Prix par jour', '4,15');
  await expect(dialog).toContainText('Les factures déjà émises ne changent jamais.');
  await submit(dialog);
  await expect(page.getByRole('listitem').filter({ hasText: 'En vigueur' })).toContainText('4,15 €');

  await openDialog(page, 'Modifier les cotisations et les factures');
  await fill(dialog, "Cotisation annuelle d'un enfant", '17,5');
  await submit(dialog);
  await page.getByRole('switch', { name: "L'équipe partage tous les enfants" }).check();
  await expect
    .poll(() => admin.read('/api/centers/settings'))
    .toMatchObject({ dailyRateFrom: `${lastMonth}-01`, childCotisation: 17.5, teamSharesChildren: true });

  await page.getByRole('button', { name: /^Supprimer le tarif/ }).click();
  await expect(dialog).toContainText('repasseront à 2,00 €');
  await submit(dialog, 'Supprimer');

  await page.getByRole('link', { name: 'Journal', exact: true }).click();
  await page.getByLabel("Type d'activité").selectOption('Tarifs et factures');
  await page.reload();
  await expect(region(page, 'Journal').getByRole('listitem')).toHaveText([
    /^Claire Fontaine a supprimé un tarif journalier à partir du 1er/,
    /^Claire Fontaine a enregistré un tarif journalier/,
  ]);
  await expectSound(page);
});

test('the last admin invites one, promotes another, and only then may leave', async ({
  page,
  given,
  visit,
}) => {
  const nanny = await given.nanny();
  await visit(await given.admin(), '/settings');
  const dialog = await openDialog(page, 'Supprimer mon compte');
  await dialog.getByRole('link', { name: 'Nommer un administrateur' }).click();

  await openDialog(page, 'Ajouter un administrateur');
  await fill(dialog, 'Nom', 'Marc Aubert');
  await fill(dialog, 'Adresse e-mail', uniqueEmail('marc'));
  await press(dialog, 'Inviter');
  await expect(dialog.getByLabel("Lien d'invitation")).toHaveValue(/\/invite\?token=/);
  await submit(dialog, 'Fermer');
  await openDialog(page, 'Retirer le rôle à Marc Aubert');
  await expect(dialog).toContainText('son compte sera supprimé');
  await submit(dialog, 'Retirer le rôle');

  await openDialog(page, 'Ajouter un administrateur');
  await dialog.getByLabel('Un compte existant').check();
  await dialog.getByLabel('Compte', { exact: true }).selectOption(nanny.userId);
  await submit(dialog, 'Donner le rôle');
  await expect(region(page, 'Administrateurs').getByRole('listitem')).toHaveText([/Claire/, /Hélène/]);
  await expectSound(page);

  await openDialog(page, 'Retirer le rôle à Claire Fontaine');
  await expect(dialog).toContainText('votre compte sera supprimé');
  await submit(dialog, 'Annuler');

  await page.getByRole('link', { name: 'Compte' }).click();
  await press(await openDialog(page, 'Supprimer mon compte'), 'Supprimer définitivement');
  await expect(page).toHaveURL('/login');
  expect(await nanny.read('/api/users')).toMatchObject([{ name: nanny.name, isAdmin: true }]);
});

test('a nanny on her phone edits her profile, ends a sign-in and changes her password', async ({
  page,
  given,
  visit,
}) => {
  await page.setViewportSize(phone);
  const nanny = await given.nanny();
  const tablet = await given.signIn(nanny.email);
  await visit(nanny, '/settings?tab=audit');
  await expect(page.getByText('réservée aux administrateurs')).toBeVisible();
  await page.getByRole('link', { name: 'Voir mon compte' }).click();
  await expectSound(page);

  const dialog = await openDialog(page, 'Modifier mon profil');
  await dialog.getByLabel('En congé').check();
  await fill(dialog, 'Téléphone', '06 39 98 00 03');
  await submit(dialog);
  await expect(region(page, 'Profil')).toContainText('06 39 98 00 03');
  expect((await nanny.read(`/api/nannies/${nanny.id}`)).availability).toBe('En_congé');

  await press(page, 'Déconnecter Appareil inconnu');
  await expect(region(page, 'Appareils connectés').getByRole('listitem')).toHaveText([/Cet appareil/]);
  expect((await tablet.get('/api/user/me')).status).toBe(401);

  await openDialog(page, 'Changer le mot de passe');
  await fill(dialog, 'Mot de passe actuel', 'a guess');
  await fill(dialog, 'Nouveau mot de passe', 'a brand new secret');
  await press(dialog, 'Enregistrer');
  await expect(dialog).toContainText('Tous les champs de mot de passe sont requis');
  await fill(dialog, 'Confirmation du mot de passe', 'a brand new secret');
  await press(dialog, 'Enregistrer');
  await expect(dialog.getByLabel('Mot de passe actuel')).toHaveAccessibleDescription(/incorrect/);
  await fill(dialog, 'Mot de passe actuel', password);
  await submit(dialog);
  await given.signIn(nanny.email, 'a brand new secret');
});

test('a parent switches to English, turns e-mails off, changes their name and signs out', async ({
  page,
  given,
  visit,
}) => {
  const parent = await given.parent();
  await visit(parent, '/settings');
  await press(page.getByRole('main'), 'English');
  await page.getByRole('switch', { name: 'E-mail notifications' }).uncheck();
  await expect
    .poll(() => parent.read('/api/user/me'))
    .toMatchObject({ language: 'en', notifyByEmail: false });

  const dialog = await openDialog(page, 'Edit my profile');
  await fill(dialog, 'First name', 'Anne Sophie');
  await submit(dialog, 'Save');
  await expect(region(page, 'Profile')).toContainText('Anne Sophie Lefèvre');
  await expectSound(page);

  await page.getByRole('link', { name: 'Manage cookies' }).click();
  await press(page.getByRole('group', { name: 'Cookies' }), 'Accept all');
  await expect(page.locator('html')).toHaveAttribute('data-cookie-consent', 'all');

  await page.goto('/settings');
  await press(page.getByRole('main'), 'Sign out');
  await expect(page).toHaveURL('/login');
});
