import { record } from '#test/support/attendance.ts';
import { expect, expectSound, phone, test, today } from '#test/support/browser.ts';
import { addDays } from '#contract/days.ts';

test.use({ viewport: phone });

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

async function openDay({ given, visit, page }) {
  const [admin, nanny, parent] = [await given.admin(), await given.nanny(), await given.parent()];
  await admin.put('/api/holidays/region', { region: 'none' });
  const child = await given.child({ allergies: 'Arachide', parentId: parent.id, nannyIds: [nanny.id] });
  await given.plan(child, nanny, [today]);
  await visit(nanny, '/aujourdhui');
  await expect(page.getByText('Cet écran fonctionne aussi sans réseau.')).toBeVisible();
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
    await openChild();
    await press(sheet, 'Repas');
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
  await admin.delete(`/api/children/${child.id}`);
  await context.setOffline(false);
  await expect(page.getByRole('alert').filter({ hasText: 'Saisie refusée' })).toContainText('Zoé · Arrivée');

  await press(page, 'Menu');
  await press(sheet, 'Se déconnecter');
  await expect(page.getByRole('heading', { name: /1\ssaisie non enregistrée/ })).toBeVisible();
  await press(page, 'Effacer et se déconnecter');
  await expect(page).toHaveURL('/login');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Lefèvre|Hélène/);
});
