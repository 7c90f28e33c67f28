import { logEntry, record } from '#test/support/attendance.ts';
import { addDays } from '#contract/days.ts';
import { expect, expectSound, phone, test, today } from '#test/support/browser.ts';

test.use({ viewport: phone });

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

async function openDay({ given, visit, page }) {
  const [admin, nanny, parent] = [await given.admin(), await given.nanny(), await given.parent()];
  await admin.put('/api/holidays/region', { region: 'none' });
  const child = await given.child({ allergies: 'Arachide', parentId: parent.id, nannyIds: [nanny.id] });
  await given.plan(child, nanny, [today]);
  await visit(nanny, '/aujourdhui');
  // The service worker first installs, and copies all the screen's code.
  await expect(page.getByText('Cet écran fonctionne aussi sans réseau.')).toBeVisible({ timeout: 60_000 });
  const saved = () => admin.read(`/api/children/${child.id}/day?date=${today}`);
  return { admin, child, saved, openChild: () => page.getByRole('button', { name: /^Zoé Lefèvre/ }).click() };
}

const outages = {
  'the browser is offline': (context, isDown) => context.setOffline(isDown),
  // The worst kind: the server does save what it is sent, and no answer comes back.
  'answers are lost while the browser believes it is online': (context, isDown) =>
    isDown
      ? context.route('**/api/**', async (route) => {
          if (route.request().method() !== 'GET') await route.fetch();
          await route.abort();
        })
      : context.unrouteAll({ behavior: 'ignoreErrors' }),
};

for (const [outage, setDown] of Object.entries(outages)) {
  test(`entries survive a reload and are saved once when ${outage}`, async ({
    given,
    visit,
    page,
    context,
  }) => {
    const { admin, saved, openChild } = await openDay({ given, visit, page });
    const sheet = page.getByRole('dialog');
    await setDown(context, true);

    await press(page, 'Arrivée · Zoé Lefèvre');
    await expect(page.getByRole('button', { name: 'Annuler' })).toBeVisible();
    await openChild();
    await press(sheet, 'Repas');
    // Asked once, since the toast would soon leave by itself.
    expect(await sheet.getByRole('button', { name: 'Annuler' }).count()).toBe(0);
    await expect(sheet.getByRole('alert')).toContainText('Arachide');
    await press(sheet, 'Tout mangé');
    await openChild();
    await press(sheet, 'Sieste');
    await sheet.getByRole('button', { name: /endort/ }).click();
    await expect(page.getByText(/3\ssaisies en attente/)).toBeVisible();
    const madeBy = new Date().toISOString();

    await page.reload();
    await expect(page.getByText(/3\ssaisies en attente/)).toBeVisible();
    await expect(page.getByText(/Dort depuis/)).toBeVisible();
    await openChild();
    await press(sheet, 'Fiche de sécurité');
    await expect(sheet.last()).toContainText('Anaïs Lefèvre');
    await expect(sheet.last().getByRole('link', { name: /Médicaments/ })).toBeHidden();

    await setDown(context, false);
    await expect
      .poll(async () => (await saved()).entries.map(({ kind }) => kind), { timeout: 20_000 })
      .toEqual(['meal', 'nap']);
    await expect(page.getByText(/en attente/)).toBeHidden();
    const { events, entries } = await admin.read('/api/today');
    expect([...events, ...entries].map(({ at }) => at < madeBy)).toEqual([true, true, true]);
    expect((await saved()).visits).toHaveLength(1);
  });
}

test('a nanny undoes, follows a colleague, hands a child over, and keeps a refused entry', async ({
  given,
  visit,
  page,
  context,
}) => {
  const { admin, child, saved } = await openDay({ given, visit, page });
  const sheet = page.getByRole('dialog');
  await press(page, 'Arrivée · Zoé Lefèvre');
  await press(page, 'Annuler');
  await expect.poll(async () => (await admin.read('/api/today')).events[0]?.cancelled).toBe(true);

  await record(admin, child, 'arrival', `${addDays(today, -3)}T07:00:00Z`);
  await record(admin, child, 'arrival', new Date().toISOString());
  await press(page, 'Compléter');
  await sheet.getByLabel('Heure du départ').fill('17:30');
  await press(sheet, 'Enregistrer');
  await expect(page.getByText('Départ non pointé')).toBeHidden();
  await expectSound(page);
  await press(page, 'Départ · Zoé Lefèvre');
  await press(sheet, 'Anaïs Lefèvre');
  await expect.poll(saved).toMatchObject({ status: 'gone', visits: [{ collectedBy: 'Anaïs Lefèvre' }] });

  await context.setOffline(true);
  await press(page, 'Arrivée · Zoé Lefèvre');
  await admin.delete(`/api/assignments/${(await admin.read('/api/assignments'))[0].id}`);
  await admin.put(`/api/children/${child.id}`, { nannyIds: [] });
  await context.setOffline(false);
  await expect(page.getByRole('alert').filter({ hasText: 'Saisie refusée' })).toContainText('Zoé · Arrivée');

  await press(page, 'Menu');
  await press(sheet, 'Se déconnecter');
  const warning = page.getByRole('heading', { name: /1\ssaisie non enregistrée/ });
  await expect(warning).toBeVisible();

  // Asked from the sidebar, the question outlives it when a tablet turns.
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.reload();
  await press(page, 'Se déconnecter');
  await expect(warning).toBeVisible();
  await page.setViewportSize(phone);
  await expect(warning).toBeVisible();
  await press(page, 'Effacer et se déconnecter');
  await expect(page).toHaveURL('/login');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Lefèvre|Hélène/);
});

test('a colleague’s entry costs the screen one call, for that child', async ({ given, visit, page }) => {
  const { admin, child } = await openDay({ given, visit, page });
  await record(admin, child, 'arrival', new Date().toISOString());
  await expect(page.getByRole('button', { name: 'Départ · Zoé Lefèvre' })).toBeVisible();
  await page.reload({ waitUntil: 'networkidle' });

  const asked = [];
  page.on('request', (request) => asked.push(request.url().replace(/.*\/api/, '')));
  await logEntry(admin, child, 'temperature', new Date().toISOString(), { celsius: 38.6 });
  await expect(page.getByText(/38,6/).first()).toBeVisible();
  expect(asked).toEqual([`/today?childId=${child.id}`]);
});

test('an entry that the server keeps failing on is set aside, and the next one leaves', async ({
  given,
  visit,
  page,
  context,
}) => {
  const { saved, openChild } = await openDay({ given, visit, page });
  await context.route('**/api/attendance/events', (route) => route.fulfill({ status: 500 }));
  await press(page, 'Arrivée · Zoé Lefèvre');
  await openChild();
  await press(page.getByRole('dialog'), 'Change');
  await press(page.getByRole('dialog'), 'Pipi');
  await expect(page.getByRole('alert').filter({ hasText: 'Saisie refusée' })).toContainText('Zoé · Arrivée');
  await expect.poll(saved).toMatchObject({ visits: [], entries: [{ kind: 'nappy' }] });

  await context.unrouteAll();
  await press(page, 'Réessayer');
  await expect.poll(saved).toMatchObject({ status: 'here' });
});

test('the evacuation roll opens without a network, and counts what waits to be sent', async ({
  given,
  visit,
  page,
  context,
  faults,
}) => {
  await openDay({ given, visit, page });
  await context.setOffline(true);
  await press(page, 'Arrivée · Zoé Lefèvre');
  await expect(page.getByText(/1\ssaisie en attente/)).toBeVisible();
  await expect(page.getByRole('region', { name: 'Encadrement' })).toHaveText("J'arriveÉvacuation");

  await page.goto('/aujourdhui/evacuation');
  await expect(page.getByRole('region', { name: 'Enfants présents (1)' })).toContainText('Zoé Lefèvre');
  await expect(page.getByText("Cette liste n'a pas pu être mise à jour.")).toBeVisible();
  await expect(page.getByRole('region', { name: /^Attendus/ })).toBeHidden();

  await page.getByRole('link', { name: 'Actualités' }).click();
  await expect(page.getByRole('alert')).toContainText('Cette page a besoin du réseau');
  await page.getByRole('link', { name: /^Revenir à/ }).click();
  await expect(page.getByText(/1\ssaisie en attente/)).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('alert')).toContainText('Cette page a besoin du réseau');
  await context.setOffline(false);
  await expect(page).toHaveTitle(/actualité/i);
  for (const fault of faults.splice(0)) expect(fault).toContain('Failed to fetch dynamically imported');
});

test('a visit that nobody recorded is added the next day, then corrected with a trace', async ({
  given,
  visit,
  page,
}) => {
  const { admin, child, openChild } = await openDay({ given, visit, page });
  const form = page.getByRole('dialog').last();
  await page.getByRole('link', { name: 'Jours précédents' }).click();
  await expect(page.getByLabel('Aller au jour')).toHaveValue(addDays(today, -1));
  await openChild();
  await press(form, 'Ajouter une présence');
  await form.getByLabel('Arrivée').fill('08:30');
  await form.getByLabel('Départ').fill('08:00');
  await press(form, 'Enregistrer');
  await expect(form).toContainText('Une arrivée précède son départ');
  await form.getByLabel('Départ').fill('17:00');
  await press(form, 'Enregistrer');

  await press(page, 'Corriger : Départ, 17:00');
  await form.getByLabel('Heure').fill('17:45');
  await press(form, 'Enregistrer');
  await expect(form).toContainText('Corrigé de 17:00 à 17:45 par Hélène Roux');
  await expectSound(page);
  const minutes = async () =>
    (await admin.read(`/api/children/${child.id}/day?date=${addDays(today, -1)}`)).visits.map(
      ({ arrivedAt, leftAt }) => (Date.parse(leftAt) - Date.parse(arrivedAt)) / 60_000,
    );
  await expect.poll(minutes).toEqual([555]);
});
