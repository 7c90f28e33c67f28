import { timeAt } from '#contract/clock-time.ts';
import { addDays } from '#contract/days.ts';
import { logEntry, record } from '#test/support/attendance.ts';
import { expect, expectSound, phone, test, today } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';
import { prescribe, separatedFamily } from '#test/support/safety.ts';

test.use({ viewport: phone });

const button = (within, name) => within.getByRole('button', { name, exact: true });
const secondsAgo = (count) => new Date(Date.now() - count * 1000).toISOString();

async function childIsHere(given) {
  const family = await separatedFamily(given);
  const { admin, nanny, child, path } = family;
  await given.plan(child, nanny, [today]);
  await record(admin, child, 'arrival', secondsAgo(9));
  return { ...family, saved: () => admin.read(`${path}/day`) };
}

const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

/** Each tap carries its own time, so that a busy machine cannot stretch the gap between them. */
async function doubleTap(page, first, second, gap) {
  const device = await page.context().newCDPSession(page);
  async function tap(point, timestamp) {
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }
  await page.waitForTimeout(600);
  const start = Date.now() / 1000;
  await tap(first, start);
  await page.waitForTimeout(gap);
  await tap(await second(), start + gap / 1000);
  await page.waitForTimeout(600);
}

test.describe('with a finger', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a double tap neither hands a child over nor falls through a sheet', async ({
    page,
    given,
    visit,
  }) => {
    const { nanny, saved } = await childIsHere(given);
    await visit(nanny, '/aujourdhui');
    const [sheet, leave] = [page.getByRole('dialog'), button(page, 'Départ · Zoé Lefèvre')];
    const collector = button(sheet, 'Anaïs Lefèvre');

    for (const gap of [100, 250, 400]) {
      const spot = await centreOf(leave);
      for (const second of [async () => spot, () => centreOf(collector)]) {
        await doubleTap(page, spot, second, gap);
        await expect(collector).toBeVisible();
        await page.keyboard.press('Escape');
      }
    }
    expect((await saved()).status).toBe('here');

    const underneath = await centreOf(leave);
    await page.waitForTimeout(600);
    await leave.tap();
    await doubleTap(page, await centreOf(collector), async () => underneath, 250);
    await expect.poll(saved).toMatchObject({ status: 'gone', visits: [{ collectedBy: 'Anaïs Lefèvre' }] });

    // The same button changes its meaning under the finger.
    const arrive = await centreOf(button(page, 'Arrivée · Zoé Lefèvre'));
    await doubleTap(page, arrive, async () => arrive, 250);
    await expect(leave).toBeVisible();
    await expect(sheet).toBeHidden();
  });
});

test('Back closes a dialog, and asks before it throws typed text away', async ({ page, given, visit }) => {
  const { nanny } = await separatedFamily(given);
  await visit(nanny, '/aujourdhui');
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByRole('link', { name: 'Rapports' }).click();
  const form = page.getByRole('dialog', { name: 'Nouveau rapport' });

  await button(page, 'Nouveau rapport').click();
  await expect(form.getByLabel('Heure')).toHaveValue(
    new RegExp([60, 0, -60].map((ago) => timeAt(secondsAgo(ago), 'Europe/Paris')).join('|')),
  );
  await page.goBack();
  await expect(form).toBeHidden();
  await expect(page).toHaveURL('/reports');

  await button(page, 'Nouveau rapport').click();
  await form.getByLabel('Résumé').fill('À moitié écrit');
  await page.goBack();
  await button(form, 'Reprendre la saisie').click();
  await expect(form.getByLabel('Résumé')).toHaveValue('À moitié écrit');
  await page.goBack();
  await button(form, 'Abandonner').click();

  await page.goBack();
  await expect(page).toHaveURL('/aujourdhui');
});

test('the pencil corrects any field, and deleting an arrival says what goes with it', async ({
  page,
  given,
  visit,
}) => {
  const { admin, nanny, child, saved } = await childIsHere(given);
  await logEntry(admin, child, 'temperature', secondsAgo(6), { celsius: 37.2 });
  await record(admin, child, 'departure', secondsAgo(3), { collectedBy: 'Mamie' });
  await visit(nanny, '/aujourdhui');
  const form = page.getByRole('dialog').last();
  await page.getByRole('button', { name: /^Zoé Lefèvre/ }).click();
  await page.getByRole('button', { name: /^Corriger.*Température/ }).click();
  await form.getByLabel('Température (°C)').fill('39,2');
  await button(form, 'Enregistrer').click();
  await expect(form.getByText(/Fièvre\s: 39,2\s°C/)).toBeVisible();

  await page.getByRole('button', { name: /^Corriger.*Arrivée/ }).click();
  await expect(form).toContainText('Supprimer cette arrivée supprime aussi le départ de');
  await button(form, 'Supprimer').click();
  await expect(page.getByText(/Présence supprimée, avec le départ/)).toBeVisible();
  await button(page, 'Annuler').click();
  await expect.poll(async () => (await admin.read('/api/today')).events.length).toBe(4);
  expect(await saved()).toMatchObject({ visits: [{ collectedBy: 'Mamie' }], entries: [{ celsius: 39.2 }] });
});

test('a dose is two taps away, a second one needs a reason, and a close name is asked about', async ({
  page,
  given,
  visit,
}) => {
  const { admin, nanny, mother, path, saved } = await childIsHere(given);
  await prescribe(mother, path, { from: addDays(today, -1), until: addDays(today, 1), hoursBetween: 6 });
  await succeeded(admin.post(`${path}/barred`, { name: 'Marc Lefèvre' }));
  await visit(nanny, '/aujourdhui');
  const [sheet, medicine] = [page.getByRole('dialog'), page.getByRole('button', { name: /Amoxicilline/ })];
  await medicine.click();
  await button(sheet, 'Inscrire au registre').click();
  await expect(medicine).toContainText(/Dernière prise.*prochaine dès/);

  await medicine.click();
  await button(sheet, 'Inscrire au registre').click();
  await expect(sheet.getByRole('alert')).toContainText('Hélène Roux a noté une prise');
  await sheet.getByLabel(/indiquez pourquoi/).fill('Recrachée');
  await expectSound(page);
  await button(sheet, 'Inscrire quand même').click();
  await expect(sheet).toBeHidden();
  expect((await admin.read(`${path}/medication`)).doses).toMatchObject([{ overrideReason: 'Recrachée' }, {}]);

  await button(page, 'Départ · Zoé Lefèvre').click();
  await sheet.getByLabel('Une autre personne', { exact: true }).fill('M. Lefèvre');
  await button(sheet, 'Enregistrer le départ').click();
  await expect(sheet).toContainText('Cochez cette case pour continuer.');
  await sheet.getByLabel(/vérifié/).check();
  await button(sheet, 'Enregistrer le départ').click();
  await expect.poll(saved).toMatchObject({ visits: [{ collectedBy: 'M. Lefèvre' }] });
});

test('a waking that waited offline asks before it replaces a colleague’s', async ({
  page,
  context,
  given,
  visit,
}) => {
  const { admin, nanny, child, saved } = await childIsHere(given);
  const nap = await logEntry(admin, child, 'nap', secondsAgo(6));
  await visit(nanny, '/aujourdhui');
  await expect(page.getByText('Cet écran fonctionne aussi sans réseau.')).toBeVisible({ timeout: 60_000 });
  await context.route('**/api/**', (route) => route.abort());
  await button(page, 'Sieste').click();
  await button(page, 'Réveil').click();
  const { endedAt } = await succeeded(admin.put(`/api/daily-log/${nap.id}`, { endedAt: nap.at }));
  await context.unrouteAll({ behavior: 'ignoreErrors' });

  await page.getByRole('button', { name: /^Garder sa version/ }).click();
  await expect(page.getByRole('button', { name: /^Garder/ })).toHaveCount(0);
  expect((await saved()).entries).toMatchObject([{ endedAt }]);
});

test('entries are saved when the device’s storage fails, and a silent network is warned of', async ({
  page,
  context,
  given,
  visit,
}) => {
  const { admin, nanny, saved } = await childIsHere(given);
  await visit(nanny, '/aujourdhui');
  await expect(page.getByText('Cet écran fonctionne aussi sans réseau.')).toBeVisible({ timeout: 60_000 });
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
    };
  });
  await button(page, 'Départ · Zoé Lefèvre').click();
  await button(page, 'Anaïs Lefèvre').click();
  await expect(button(page, 'Arrivée · Zoé Lefèvre')).toBeVisible();
  expect((await saved()).status).toBe('gone');

  await visit(admin, '/aujourdhui/evacuation');
  const warning = page.getByText("Cette liste n'a pas pu être mise à jour.");
  await expect(page.getByRole('region', { name: 'Enfants présents (0)' })).toBeVisible();
  await context.route('**/api/**', () => {});
  await expect(warning).toBeVisible();
  await context.unrouteAll({ behavior: 'ignoreErrors' });
  await expect(warning).toBeHidden();
});
