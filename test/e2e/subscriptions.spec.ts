import { addDays } from '#contract/days.ts';
import { test as base, expect, expectSound, phone, today } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';
import { frimousse } from '#test/support/command.ts';
import { password, uniqueEmail } from '#test/support/given.ts';
import { startStripe } from '#test/support/stripe.ts';

const test = base.extend({
  settings: [
    async ({}, use) => {
      const stripe = await startStripe();
      await use(stripe.settings);
      await stripe.stop();
    },
    { scope: 'worker' },
  ],
});

const field = (page, label) => page.getByLabel(label, { exact: true });

async function superAdmin(given, site) {
  const email = uniqueEmail('operator');
  const { stdout } = await frimousse(['admin', email], { DATA_DIR: site.dataFolder }).ended;
  const [, token] = /token=(\S+)/.exec(stdout);
  await succeeded(given.visitor().post('/api/auth/reset', { token, password }));
  return given.signIn(email);
}

test('a director chooses Pro on the pricing page, registers, pays and finds her plan', async ({ page }) => {
  await page.goto('/tarifs');
  await page.getByRole('link', { name: 'Choisir Pro' }).click();
  await field(page, 'Votre nom').fill('Claire Fontaine');
  await field(page, 'Adresse e-mail').fill(uniqueEmail());
  await field(page, 'Mot de passe').fill(password);
  await field(page, 'Confirmation du mot de passe').fill(password);
  await page.getByRole('button', { name: 'Créer mon compte et payer' }).click();

  await expect(page.getByRole('dialog')).toContainText('Votre formule Pro est active.');
  await page.getByRole('button', { name: 'Continuer' }).click();
  await expect(page).toHaveURL('/dashboard');
  await expect(page.getByText('Essai gratuit')).toBeHidden();

  await page.goto('/settings?tab=center');
  const section = page.getByRole('region', { name: 'Abonnement' });
  await expect(section).toContainText('HT par mois, renouvellement le');
  await expect(section.getByRole('button', { name: /Gérer l.abonnement/ })).toBeVisible();
});

test('a super-admin ends a trial, and its director goes from a refusal to a subscription', async ({
  page,
  given,
  site,
  visit,
}) => {
  const director = await given.admin();
  await visit(await superAdmin(given, site), '/admin/centers');
  await page.getByRole('searchbox').fill(director.email);
  await expect(page.getByText('1 structure', { exact: true })).toBeVisible();
  await page.getByRole('button', { name: 'Modifier la formule' }).click();
  await page.getByLabel(/Dernier jour/).fill(addDays(today, -1));
  await expectSound(page);
  await page.getByRole('button', { name: 'Enregistrer' }).click();
  await expect(page.getByText('Expiré')).toBeVisible();

  await page.setViewportSize(phone);
  await visit(director, '/settings?tab=center');
  await expect(page.getByRole('banner')).toContainText('a pris fin');
  await page.getByRole('switch', { name: /partage/ }).click();
  await expect(page.getByRole('dialog', { name: 'Abonnement requis' })).toContainText(
    'Choisissez une formule',
  );
  await expect(page.getByRole('dialog').getByText('Choisissez une formule')).toHaveCount(1);

  await page.context().clearCookies();
  await page.goto('/login');
  await field(page, 'Adresse e-mail').fill(director.email);
  await field(page, 'Mot de passe').fill(password);
  await page.getByRole('button', { name: 'Se connecter' }).click();
  await expect(page.getByRole('alert')).toContainText('a pris fin');
  await page.getByRole('link', { name: /S.abonner/ }).click();
  await expect(page).toHaveURL(/\/tarifs\?prefillEmail=.+&subscribeToken=/);
  await page.getByRole('button', { name: 'Choisir Essentiel' }).click();
  await expect(page.getByRole('dialog')).toContainText('Votre formule Essentiel est active.');
  await expectSound(page);
});
