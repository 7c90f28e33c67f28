import { expect, expectSound, phone, test, today } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';
import { password } from '#test/support/given.ts';
import { startPushService } from '#test/support/push-service.ts';
import { findChromium } from '../../scripts/steps/find-programs.js';

// The headless shell shows no notification.
test.use({
  launchOptions: ({ launchOptions }, use) => use({ ...launchOptions, executablePath: findChromium() }),
});

const countCall = '**/api/notifications/unread-count';
const button = (within, name) => within.getByRole('button', { name, exact: true });
const entry = (page, name, nav = 'Navigation principale') =>
  page.getByRole('navigation', { name: nav }).getByRole('link', { name, exact: true });
const rowsOf = (page) => page.getByRole('list', { name: 'Notifications' }).getByRole('listitem');

/** A family, and a nanny whose reports notify its parent and the director. */
async function family(given, reports) {
  const [parent, nanny] = [await given.parent(), await given.nanny()];
  const child = await given.child({ name: '<b>Zoé</b>', parentId: parent.id, nannyIds: [nanny.id] });
  const report = { childId: child.id, nannyId: nanny.id, date: today, time: '00:00', summary: 'Une bosse' };
  const file = () => succeeded(nanny.post('/api/reports', report));
  for (let count = 0; count < reports; count++) await file();
  return { parent, nanny, file };
}

async function signIn(page, { email }) {
  await page.getByLabel(/e-mail/i).fill(email);
  await page.getByLabel('Mot de passe', { exact: true }).fill(password);
  await button(page, 'Se connecter').click();
  await expect(button(page, 'Se déconnecter').first()).toBeVisible();
}

async function signOut(page) {
  await button(page.getByRole('complementary'), 'Se déconnecter').click();
  await page.waitForURL('**/login');
}

/** Stands in for the browser's link to its push service, which outlives page loads as the real one does. */
function stubPushManager(json) {
  const subscription = {
    endpoint: json.endpoint,
    toJSON: () => json,
    unsubscribe: async () => localStorage.removeItem('stub'),
  };
  PushManager.prototype.getSubscription = async () => (localStorage.getItem('stub') ? subscription : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.setItem('stub', applicationServerKey);
    return subscription;
  };
}

test('a director pages through what is new, marks and deletes', async ({ page, given, visit }) => {
  await family(given, 21);
  await visit(await given.admin(), '/children');
  await entry(page, 'Notifications (21 non lues)').click();
  const rows = rowsOf(page);
  await expect(page.getByText('21 nouveautés depuis votre dernière visite.')).toBeVisible();
  await expect(entry(page, 'Notifications')).toBeVisible();
  await expect(rows.filter({ has: page.getByText('Nouveau', { exact: true }) })).toHaveCount(20);
  await expect(rows.first()).toContainText('<b>Zoé</b>');
  await expectSound(page);

  await button(page, 'Page suivante').click();
  await expect(rows).toHaveCount(1);
  await expect(rows.getByText('Nouveau', { exact: true })).toBeVisible();
  await button(rows, 'Marquer comme non lue').click();
  await expect(entry(page, 'Notifications (1 non lue)')).toBeVisible();
  await button(page, 'Tout marquer comme lu').click();
  await expect(entry(page, 'Notifications')).toBeVisible();

  await button(rows, 'Supprimer').click();
  await expectSound(page);
  await button(page.getByRole('dialog'), 'Supprimer').click();
  await expect(rows).toHaveCount(20);
  await page.reload();
  await expect(rows).toHaveCount(20);
  await expect(rows.getByText('Nouveau', { exact: true })).toHaveCount(0);

  await page.route('**/api/notifications', (route) => route.abort(), { times: 1 });
  await button(page, 'Tout supprimer').click();
  await button(page.getByRole('dialog'), 'Tout supprimer').click();
  await expect(page.getByRole('alert')).toContainText('Échec de la suppression');
  await button(page.getByRole('dialog'), 'Tout supprimer').click();
  await expect(page.getByText('Aucune notification')).toBeVisible();
});

test('a parent follows a notification on a phone, in English', async ({ page, given, visit, site }) => {
  const { parent } = await family(given, 1);
  await page.setViewportSize(phone);
  await page.context().addCookies([{ name: 'site_language', value: 'en', url: site.url }]);
  await visit(parent, '/children');
  await expect(entry(page, 'Notifications (1 unread)', 'Shortcuts')).toBeVisible();
  await button(page, 'Menu').click();
  await entry(page, 'Notifications (1 unread)', 'Main navigation').click();
  await expect(rowsOf(page)).toContainText(/Just now|1 min ago/);
  await expectSound(page);
  await rowsOf(page)
    .getByRole('link', { name: /report/i })
    .click();
  await expect(page.getByText('Une bosse').first()).toBeVisible();
});

test('the count comes live to every tab, and the next user never sees it', async ({
  page,
  context,
  given,
  visit,
}) => {
  const { parent, nanny, file } = await family(given, 1);
  await context.route(countCall, () => {});
  await visit(parent, '/children');
  const second = await context.newPage();
  await second.goto('/children');
  await expect(entry(second, 'Notifications (1 non lue)')).toBeVisible();

  await file();
  for (const tab of [page, second]) await expect(entry(tab, 'Notifications (2 non lues)')).toBeVisible();
  await second.close();

  await signOut(page);
  // Unanswered, so that the badge could only come from what the browser kept.
  await page.route('**/api/live*', () => {});
  await signIn(page, nanny);
  await expect(entry(page, 'Notifications')).toBeVisible();
});

test('while the stream is down the count is polled, no sooner than the server asks', async ({
  page,
  given,
  visit,
}) => {
  const { parent } = await family(given, 1);
  let asked = 0;
  await page.clock.install();
  await page.route('**/api/live*', () => {});
  await page.route(countCall, (route) =>
    ++asked > 1
      ? route.continue()
      : route.fulfill({ status: 429, headers: { 'retry-after': '300' }, json: {} }),
  );
  const refused = page.waitForResponse(countCall);
  await visit(parent, '/children');
  await (await refused).finished();
  await page.clock.runFor(200_000);
  expect(asked).toBe(1);
  await expect(async () => {
    await page.clock.runFor(100_000);
    await expect(entry(page, 'Notifications (1 non lue)')).toBeVisible({ timeout: 1000 });
  }).toPass();
});

test('push follows the nanny who enabled it, and no one else', async ({ page, context, given, visit }) => {
  const [nanny, admin, service] = [await given.nanny(), await given.admin(), await startPushService()];
  const devicesOf = async (person) => (await person.read('/api/push-subscriptions/me')).subscriptions;
  const toggle = page.getByRole('switch', { name: 'Notifications push' });
  await context.addInitScript(stubPushManager, service.newBrowser().subscription);
  await context.grantPermissions(['notifications']);

  await visit(await given.signIn(nanny.email), '/settings');
  await toggle.click();
  await expect(page.getByText('Notifications push activées')).toBeVisible();
  const { publicKey } = await nanny.read('/api/push-subscriptions/public-key');
  expect(await page.evaluate(() => localStorage.getItem('stub'))).toBe(publicKey);
  expect(await devicesOf(nanny)).toHaveLength(1);

  await signOut(page);
  await signIn(page, admin);
  await entry(page, 'Paramètres').click();
  await expect(toggle).toBeEnabled();
  await expect(toggle).not.toBeChecked();
  await expect(page.getByRole('link', { name: 'Journal des e-mails' })).toHaveAttribute(
    'href',
    '/admin/emaillogs',
  );
  expect([await devicesOf(nanny), await devicesOf(admin)]).toEqual([[], []]);

  await signOut(page);
  await signIn(page, nanny);
  await expect.poll(() => devicesOf(nanny)).toHaveLength(1);
  await entry(page, 'Paramètres').click();
  await toggle.and(page.locator(':checked')).click();
  await expect(page.getByText('Notifications push désactivées')).toBeVisible();
  expect([await devicesOf(nanny), await page.evaluate(() => localStorage.getItem('stub'))]).toEqual([
    [],
    null,
  ]);
  await service.stop();
});

test('the toggle says what stands in its way', async ({ page, given, visit }) => {
  await visit(await given.admin(), '/settings');
  const toggle = page.getByRole('switch', { name: 'Notifications push' });
  for (const [reason, breakBrowser] of [
    [
      'Permission de notifications refusée',
      () => void (Notification.requestPermission = async () => 'denied'),
    ],
    ['Push API non supportée', () => delete window.PushManager],
    ['Service Worker non supporté', () => delete Navigator.prototype.serviceWorker],
  ]) {
    await page.evaluate(breakBrowser);
    await toggle.click();
    await expect(page.getByRole('alert')).toContainText(
      `Impossible d'activer les notifications push: ${reason}`,
    );
    await expect(toggle).not.toBeChecked();
  }
  await page.evaluate(() =>
    Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } }),
  );
  await toggle.click();
  await expect(page.getByText("Sur iPhone et iPad, installez d'abord l'application")).toBeVisible();
  await expectSound(page);
});

test('the app is installable, and its worker shows a push', async ({ page, context, given, visit, site }) => {
  const { parent, file } = await family(given, 1);
  await context.grantPermissions(['notifications']);
  await visit(parent, '/children');
  await expect(entry(page, 'Notifications (1 non lue)')).toBeVisible();
  const browser = await context.newCDPSession(page);
  const { errors, data } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  const registered = new Promise((resolve) => {
    browser.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first),
    );
  });
  await browser.send('ServiceWorker.enable');
  await page.evaluate(async () => {
    await navigator.serviceWorker.register('/sw.js');
    await navigator.serviceWorker.ready;
  });
  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => {
    const { registration } = self;
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (title, options) => show(title, options).then(() => (self.shown = title));
  });
  await file();
  const { registrationId } = await registered;
  const push = JSON.stringify({ id: 'a', title: 'Nouveau rapport', url: '/reports' });
  await browser.send('ServiceWorker.deliverPushMessage', { origin: site.url, registrationId, data: push });
  await expect(entry(page, 'Notifications (2 non lues)')).toBeVisible();
  await expect.poll(() => worker.evaluate(() => self.shown)).toBe('Nouveau rapport');
});
