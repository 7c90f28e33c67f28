import { expect, expectSound, phone, test as base, today } from '#test/support/browser.ts';
import { startModel } from '#test/support/model.ts';

const perWorker = { scope: 'worker' };
const test = base.extend({
  model: [
    async ({}, use) => {
      const model = await startModel();
      await use(model);
      await model.stop();
    },
    perWorker,
  ],
  settings: [({ model }, use) => use(model.settings), perWorker],
});

base(
  'with no model, the page says how to set one up, and searches the guides',
  async ({ page, given, visit }) => {
    await visit(await given.admin(), '/assistant');
    await expect(page.getByText("L'assistant n'est pas configuré sur ce serveur.")).toBeVisible();
    await page.getByText('Comment le configurer').click();
    await expect(page.getByText('api.mistral.ai')).toBeVisible();
    await page.getByRole('searchbox').fill('siret');
    await expect(page.getByRole('link', { name: /SIRET/ }).first()).toHaveAttribute('href', /^\/guide-/);
    await expectSound(page);
  },
);

test('a sign-in that ends takes the conversation off the device', async ({ page, given, visit, model }) => {
  const admin = await given.admin();
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  model.script = [{ say: ['La peinture.'] }];
  await visit(admin, '/assistant');
  await page.getByLabel('Votre message').fill('Une activité ?');
  await page.getByLabel('Votre message').press('Enter');
  await expect.poll(stored).toContain('La peinture.');

  await admin.post('/api/auth/logout');
  await page.reload();
  await expect(page).toHaveURL('/login');
  expect(await stored()).not.toContain('La peinture.');
});

test('a director opts in, asks, stops, retries, and leaves nothing on the device', async ({
  page,
  given,
  visit,
  model,
}) => {
  await given.plan(await given.child(), await given.nanny(), [today]);
  await visit(await given.admin(), '/settings?tab=center');
  await page.getByRole('switch', { name: /Autoriser l'assistant/ }).click();
  await expect(page.getByText("L'assistant peut lire les données de la structure.")).toBeVisible();

  await page.goto('/assistant');
  const [field, log] = [page.getByLabel('Votre message'), page.getByRole('log')];
  model.script = [
    { call: [['planning', { start: today }]] },
    { say: ['- **Zoé** ', '<img src=x> [ici](/x)'] },
  ];
  await page.getByRole('button', { name: 'Qui est prévu demain' }).click();
  await field.press('Enter');
  await expect(log).toContainText('Zoé <img src=x> [ici](/x)');
  await expect(log.getByRole('strong')).toHaveText('Zoé');
  expect(model.requests.at(-1).messages.at(-1).content).toContain('Zoé Lefèvre');

  model.script = [
    { say: ['Un début'], end: 'never' },
    { say: ['Une panne'], end: 'abruptly' },
    { say: ['La peinture.'] },
  ];
  await field.fill('Une activité ?');
  await field.press('Enter');
  await expect(log).toContainText('Un début');
  await page.getByRole('button', { name: 'Arrêter' }).click();
  await expect.poll(() => model.openCalls).toBe(0);
  await page.getByRole('button', { name: 'Réessayer' }).click();
  await expect(page.getByRole('alert')).toContainText("Le modèle n'a pas pu répondre.");
  await page.getByRole('button', { name: 'Réessayer' }).click();
  await expect(log).toContainText('La peinture.');

  await page.setViewportSize(phone);
  await page.reload();
  await expect(log.getByRole('article')).toHaveText([
    /Qui est prévu/,
    /Zoé/,
    'Une activité ?',
    'La peinture.',
  ]);
  await expectSound(page);

  await page.getByRole('button', { name: 'Menu' }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /déconnect|déconnexion/i })
    .click();
  await expect(page).toHaveURL('/login');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Zoé');
});
