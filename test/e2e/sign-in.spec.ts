import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { expect, expectSound, phone, test } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';
import { password, uniqueEmail } from '#test/support/given.ts';

const field = (page, label) => page.getByLabel(label, { exact: true });

async function signIn(page, email, secret) {
  await field(page, 'Adresse e-mail').fill(email);
  await field(page, 'Mot de passe').fill(secret);
  await page.getByRole('button', { name: 'Se connecter' }).click();
}

/** This site has no mail server, so its mail waits in the outbox folder. */
async function resetLinkFor(site, email) {
  const outbox = join(site.dataFolder, 'outbox');
  for (const name of await readdir(outbox).catch(() => [])) {
    const mail = await simpleParser(await readFile(join(outbox, name)));
    if (mail.to?.text === email) return /http\S+/.exec(mail.text)?.[0];
  }
  return undefined;
}

test('a visitor is sent to sign in, then to the page that they wanted, and can sign out', async ({
  page,
  given,
}) => {
  const { email } = await given.admin();
  await page.goto('/payment-history?month=2026-01');
  await expect(page).toHaveURL('/login');
  await page.getByRole('button', { name: 'Se connecter' }).click();
  await expect(field(page, 'Adresse e-mail')).toHaveAccessibleDescription('Ce champ est requis.');
  await expect(field(page, 'Adresse e-mail')).toBeFocused();

  await signIn(page, email, 'a guess');
  await expect(page.getByRole('alert')).toHaveText('Adresse e-mail ou mot de passe incorrect.');
  await page.getByRole('button', { name: 'Afficher le mot de passe' }).click();
  await expect(field(page, 'Mot de passe')).toHaveAttribute('type', 'text');
  await expectSound(page);

  await signIn(page, email, password);
  await expect(page.getByRole('heading', { name: 'Janvier 2026' })).toBeVisible();
  await page.getByRole('button', { name: 'Se déconnecter' }).click();
  await expect(page).toHaveURL('/login');
  await page.goto('/dashboard');
  await expect(page).toHaveURL('/login');
});

test('a forgotten password is reset from its link', async ({ page, given, site }) => {
  const { email } = await given.admin();
  await page.goto('/reset-password');
  await expect(page.getByRole('alert')).toContainText('Token manquant');

  await page.getByRole('link', { name: 'Retour à la connexion' }).click();
  await field(page, 'Adresse e-mail').fill(email);
  await page.getByRole('button', { name: 'Mot de passe oublié' }).click();
  await expectSound(page);
  await page.getByRole('button', { name: 'Envoyer le lien' }).click();
  await expect(page.getByRole('dialog')).toContainText('Si un compte utilise cette adresse');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Mot de passe oublié' })).toBeFocused();

  await expect.poll(() => resetLinkFor(site, email)).toBeDefined();
  const link = await resetLinkFor(site, email);
  await page.goto(link);
  const save = page.getByRole('button', { name: 'Enregistrer le mot de passe' });
  await save.click();
  await expect(field(page, 'Mot de passe')).toHaveAccessibleDescription('Entrez un mot de passe');
  await field(page, 'Mot de passe').fill('a new password');
  await save.click();
  await expect(page.getByText('Les mots de passe ne correspondent pas.')).toBeVisible();
  await expectSound(page);
  await field(page, 'Confirmation du mot de passe').fill('a new password');
  await save.click();

  await expect(page).toHaveURL('/login');
  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText(/lien/i);
  await expect(field(page, 'Mot de passe')).toHaveCount(0);

  await page.goto('/login');
  await signIn(page, email, 'a new password');
  await expect(page).toHaveURL('/dashboard');
});

test('on a phone, an invited parent switches to English, activates the account and finds their menu', async ({
  page,
  given,
}) => {
  const admin = await given.admin();
  const parent = await succeeded(admin.post('/api/parent', { name: 'Sofia Benali', email: uniqueEmail() }));
  await page.setViewportSize(phone);
  await page.goto((await succeeded(admin.post(`/api/users/${parent.userId}/invitation`))).url);

  await expect(page.getByText(/Les Lucioles.» vous invite/)).toBeVisible();
  await field(page, 'Mot de passe').fill(password);
  await page.getByRole('button', { name: 'English' }).click();
  await expect(field(page, 'Password')).toHaveValue(password);
  await field(page, 'Confirm the password').fill(password);
  await page.getByRole('button', { name: 'Activate my account' }).click();
  await expect(page).toHaveURL('/login');
  await expect(field(page, 'E-mail address')).toHaveValue(parent.email);
  await page.reload();
  await field(page, 'Password').fill(password);
  await page.keyboard.press('Enter');

  await page.getByRole('button', { name: 'Menu' }).click();
  const menu = page.getByRole('dialog', { name: 'Menu' });
  const places =
    'Home,News,Messages,Notifications,My children,Parent space,Reports,Activities,Payments,Settings'.split(
      ',',
    );
  await expect(menu.getByRole('link')).toContainText(places);
  await expect(menu.getByRole('link')).toHaveCount(places.length);
  await expect(page.locator('html')).toHaveCSS('overflow', 'hidden');
  await expectSound(page);
  await menu.getByRole('link', { name: 'Payments' }).click();
  await expect(menu).toBeHidden();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  expect((await (await given.signIn(parent.email)).read('/api/user/me')).language).toBe('en');
});

test('signing in on a second device takes the account’s language, and does not change it', async ({
  page,
  given,
}) => {
  const admin = await given.admin();
  await succeeded(admin.put('/api/user/language', { language: 'en' }));
  await page.goto('/login');
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  await signIn(page, admin.email, password);
  await expect(page).toHaveURL('/dashboard');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  expect((await admin.read('/api/user/me')).language).toBe('en');
});

test('one click enters the marked demo, whose sidebar gives way on a low screen', async ({ page }) => {
  await page.goto('/login');
  await page.getByRole('button', { name: 'Directrice' }).click();
  // The first visitor waits while the demo is built.
  await expect(page.getByRole('banner')).toContainText('Démo : tout est fictif', { timeout: 45_000 });
  const sidebar = page.getByRole('navigation', { name: 'Navigation principale' });
  await expect(sidebar).toBeVisible();

  await page.setViewportSize({ width: 1100, height: 600 });
  await expect(sidebar).toBeHidden();
  await expect(page.getByRole('button', { name: 'Menu' })).toBeVisible();
});
