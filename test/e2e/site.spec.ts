import { gzipSync } from 'node:zlib';
import { expect, expectSound, phone, test } from '#test/support/browser.ts';

const heading = (page) => page.getByRole('heading', { level: 1 });

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: phone });

  test('a visitor reads the site, changes its language, and gets a real 404', async ({ page }) => {
    await page.goto('/');
    await expect(heading(page)).toContainText('Moins de papiers');
    await page.locator('summary').filter({ hasText: 'Menu' }).click();
    await page.getByRole('link', { name: 'English' }).click();
    await page.getByRole('link', { name: 'For the director' }).click();
    await page.getByRole('link', { name: 'Adding a child' }).click();
    await expect(page).toHaveURL('/en/guide-ajouter-enfant');
    await page.getByRole('link', { name: 'Back', exact: true }).click();
    await expect(heading(page)).toHaveText('How can we help?');

    await page.goto('/tarifs?prefillEmail=a');
    await expect(page).toHaveURL('/en/tarifs?prefillEmail=a');
    for (const path of ['/nulle-part', '/site.html']) expect((await page.goto(path)).status()).toBe(404);
    await expect(heading(page)).toHaveText('Page not found');
    const shell = await page.goto('/children');
    expect([shell.status(), shell.headers()['x-robots-tag']]).toEqual([200, 'noindex, nofollow']);
  });
});

test('the landing page comes alive within its budget, with no third party', async ({
  page,
  context,
  site,
  given,
  visit,
}) => {
  const admin = await given.admin();
  await context.clearCookies();
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await page.goto('/');
  await expect(page.getByText(/^\d+ associations? suivies?$/)).toBeVisible();
  await expect(page.getByRole('region', { name: 'Cookies' })).toBeVisible();
  await page.waitForLoadState('networkidle');

  expect(responses.filter((response) => !response.url().startsWith(site.url) || !response.ok())).toEqual([]);
  const scripts = responses.filter((response) => response.url().endsWith('.js'));
  const sizes = await Promise.all(
    scripts.map(async (script) => gzipSync(await script.body(), { level: 9 }).length),
  );
  const script = sizes.reduce((sum, size) => sum + size);
  console.log('/', { script });
  expect(script).toBeLessThanOrEqual(130_000);
  await expectSound(page);

  await visit(admin, '/en/tarifs');
  await expectSound(page);
  await page.getByRole('link', { name: 'My space' }).click();
  await expect(page).toHaveURL('/dashboard');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test('the cookie banner clears the bottom bar, is answered for a year, and the answer can change', async ({
  page,
  context,
  given,
  visit,
}) => {
  await page.setViewportSize(phone);
  await context.clearCookies();
  await visit(await given.admin(), '/children');
  const [banner, bar] = [
    page.getByRole('region', { name: 'Cookies' }),
    page.getByRole('navigation', { name: 'Raccourcis' }),
  ];
  const [below, above] = [await bar.boundingBox(), await banner.boundingBox()];
  expect(above.y + above.height).toBeLessThanOrEqual(below.y);

  await banner.getByRole('button', { name: 'Tout accepter' }).click();
  await expect(banner).toBeHidden();
  const kept = async () => (await context.cookies()).find(({ name }) => name === 'cookie_consent');
  expect(Math.round(((await kept()).expires - Date.now() / 1000) / 86_400)).toBe(365);

  await page.goto('/about');
  await page.getByRole('link', { name: 'Gérer les cookies' }).click();
  await expect(page.getByText('Vous acceptez tous les cookies.')).toBeVisible();
  await page.getByRole('button', { name: 'Essentiels seuls' }).click();
  expect([(await kept()).value, await page.evaluate(() => localStorage.cookie_consent)]).toEqual([
    'essential',
    'essential',
  ]);
  await expect(page.locator('html')).toHaveAttribute('data-cookie-consent', 'essential');
  await expectSound(page);
});

test('a screen leads to the guide for its reader, and the guides are sound', async ({
  page,
  context,
  given,
  visit,
}) => {
  await page.setViewportSize({ width: 320, height: 800 });
  for (const [person, title] of [
    [await given.admin(), 'Facturer le mois'],
    [await given.parent(), 'Signer et payer'],
  ]) {
    await visit(person, '/payment-history');
    const opening = context.waitForEvent('page');
    await page.getByRole('link', { name: 'Guide de cette page' }).click();
    const guide = await opening;
    await expect(heading(guide)).toHaveText(title);
    await page.goto(guide.url());
    await guide.close();
    await expectSound(page);
  }
  await page.goto('/support');
  await expectSound(page);
});
