import { addDays } from '#contract/days.ts';
import { expect, expectSound, phone, test, today } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';
import { givenFamily } from '#test/support/reports.ts';
import { separatedFamily } from '#test/support/safety.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const field = (within, label) => within.getByLabel(label, { exact: true });

/** Opens a form, and waits until it has read its record afresh. */
async function openForm(page, opener, path) {
  const read = page.waitForResponse((response) => response.url().endsWith(path));
  await opener.click();
  await (await read).finished();
  return page.getByRole('dialog');
}

/** The server carries out the next write to `path`, and its answer never arrives. */
const dropAnswer = (page, path) =>
  page.route(`**${path}`, async (route) => {
    if (route.request().method() === 'GET') return route.fallback();
    await route.fetch();
    await route.abort();
    return page.unroute(`**${path}`);
  });

test('a director’s form undoes nothing of a nanny’s, and asks when both changed one field', async ({
  page,
  browser,
  site,
  given,
  visit,
}) => {
  const { admin, nanny, path, changeFather } = await separatedFamily(given);
  await given.nanny({ name: 'Inès Morel' });
  await visit(admin, '/children');
  const edit = button(page.getByRole('article'), 'Modifier');
  await expect(edit).toBeVisible();

  const hers = await browser.newContext({ baseURL: site.url, viewport: phone, locale: 'fr-FR' });
  const [name, value] = nanny.cookie.split('=');
  await hers.addCookies([
    { name, value, url: site.url },
    { name: 'cookie_consent', value: 'essential', url: site.url },
  ]);
  const herPage = await hers.newPage();
  await herPage.goto(`${path.slice(4)}/safety`);
  async function sheSaves(allergies) {
    await button(herPage, 'Modifier').click();
    await field(herPage.getByRole('dialog'), 'Allergies').fill(allergies);
    await button(herPage, 'Enregistrer').click();
    await expect(herPage.getByRole('dialog')).toBeHidden();
  }

  await sheSaves('Kiwi');
  const form = await openForm(page, edit, path);
  await expect(field(form, 'Allergies')).toHaveValue('Kiwi');
  await sheSaves('Kiwi, lait');
  await changeFather({ suspended: true });
  await form.getByLabel('Inès Morel').check();
  await form.getByRole('group', { name: "Moussa N'Diaye" }).getByLabel('Autorité parentale').uncheck();
  await button(form, 'Enregistrer').click();
  await expect(form).toBeHidden();
  expect(await admin.read(path)).toMatchObject({
    allergies: 'Kiwi, lait',
    childNannies: [{ name: 'Hélène Roux' }, { name: 'Inès Morel' }],
    guardians: [{ authority: true }, { authority: false, suspended: true }],
  });

  for (const [theirs, choice, kept] of [
    ['Œuf', /^Garder sa version/, 'Œuf'],
    ['Soja', /^Garder ma version/, 'Gluten'],
  ]) {
    await openForm(page, edit, path);
    await field(form, 'Allergies').fill('Gluten');
    await sheSaves(theirs);
    await button(form, 'Enregistrer').click();
    const question = form.getByRole('group', { name: 'Allergies' });
    await expect(question.getByRole('button')).toHaveText([
      `Garder sa version ${theirs}`,
      'Garder ma version Gluten',
    ]);
    await expectSound(page);
    await question.getByRole('button', { name: choice }).click();
    await button(form, 'Enregistrer').click();
    await expect(form).toBeHidden();
    expect((await admin.read(path)).allergies).toBe(kept);
  }
  await hers.close();

  await succeeded(nanny.put(path, { allergies: 'Sésame' }));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await expect(page.getByRole('article')).toContainText('Sésame');
});

test('the forms of a parent, a nanny, a report and an activity keep what was saved while they were open', async ({
  page,
  given,
  visit,
}) => {
  const { admin, nanny, parent, file } = await givenFamily(given, { date: today });
  const report = await file();
  const slot = {
    date: addDays(today, 1),
    startTime: '09:00',
    endTime: '10:00',
    name: 'Peinture',
    nannyIds: [nanny.id],
  };
  const activity = await succeeded(admin.post('/api/schedules', slot));

  for (const [address, path, theirs, label, mine] of [
    ['/parent', `/api/parent/${parent.id}`, { phone: '06 39 98 00 01' }, 'Prénom', 'firstName'],
    ['/nannies', `/api/nannies/${nanny.id}`, { experience: 9 }, 'Ville', 'city'],
    ['/reports', `/api/reports/${report.id}`, { details: 'Désinfecté' }, 'Résumé', 'summary'],
    [
      `/activites?week=${slot.date}&activity=${activity.id}`,
      `/api/schedules/${activity.id}`,
      { name: 'Collage' },
      'Commentaire',
      'comment',
    ],
  ]) {
    await visit(admin, address);
    const form = (await openForm(page, button(page, 'Modifier'), path)).last();
    await succeeded(admin.put(path, theirs));
    await field(form, label).fill('Changé');
    await button(form, 'Enregistrer').click();
    await expect.poll(() => admin.read(path)).toMatchObject({ ...theirs, [mine]: 'Changé' });
  }
});

test('saving again after a lost answer saves once, and says so if the text has changed', async ({
  page,
  given,
  visit,
}) => {
  const { admin, parent } = await givenFamily(given);
  const form = page.getByRole('dialog');
  await visit(admin, '/children');
  await button(page, 'Payer').click();
  await dropAnswer(page, '/api/children/*');
  const submit = form.locator('[type=submit]');
  await submit.click();
  await expect(form.getByRole('alert')).toContainText('Impossible de joindre le serveur');
  await submit.click();
  await expect(form).toBeHidden();
  expect(await admin.read('/api/cotisations')).toHaveLength(1);

  await visit(admin, '/reports');
  await button(page, 'Nouveau rapport').click();
  await field(form, 'Résumé').fill('Chute');
  await dropAnswer(page, '/api/reports');
  await submit.click();
  await expect(form.getByRole('alert')).toContainText('Impossible de joindre le serveur');
  await field(form, 'Résumé').fill('Petite chute');
  await submit.click();
  await expect(form.getByRole('alert')).toContainText('Votre premier envoi a bien été enregistré');
  expect(await admin.read('/api/reports')).toMatchObject([{ summary: 'Chute' }]);
  expect((await parent.read('/api/notifications')).items).toHaveLength(1);
});

test('a lost answer doubles nothing, even when its form is changed before the next try', async ({
  page,
  given,
  visit,
}) => {
  const { admin, child } = await givenFamily(given, { date: today });
  const path = `/api/children/${child.id}`;
  const form = page.getByRole('dialog');
  const save = () => form.locator('button[type=submit]').click();
  await visit(admin, '/children');
  const card = page.getByRole('article', { name: child.name });

  await openForm(page, button(card, 'Modifier'), path);
  await dropAnswer(page, path);
  await field(form, 'Allergies').fill('Kiwi');
  await save();
  await expect(form.getByRole('alert')).toContainText('Impossible de joindre');
  await field(form, 'Allergies').fill('Kiwi, lait');
  await save();
  await expect(form).toBeHidden();
  expect((await admin.read(path)).allergies).toBe('Kiwi, lait');

  await card.getByRole('button', { name: /^Payer/ }).click();
  await dropAnswer(page, path);
  await save();
  await expect(form.getByRole('alert')).toContainText('Impossible de joindre');
  await form.getByLabel('Montant').fill('22,50');
  await save();
  await expect(form.getByRole('alert')).toContainText('Votre premier envoi a bien été enregistré');
  expect(await admin.read(`/api/cotisations?year=${today.slice(0, 4)}`)).toMatchObject([{ amount: 15 }]);
});
