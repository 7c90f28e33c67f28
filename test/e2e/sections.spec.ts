import { addDays, eachDay, mondayOf, weekdayOf } from '#contract/days.ts';
import { expect, expectSound, phone, test, today } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';
import { addSection, openOn, placeIn, planDay } from '#test/support/sections.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const chip = (within, name) => within.locator('label').filter({ hasText: new RegExp(`^${name}$`) });
const everyDay = [1, 2, 3, 4, 5, 6, 7];
const dayNames = ['Lun.', 'Mar.', 'Mer.', 'Jeu.', 'Ven.', 'Sam.', 'Dim.'];

/** Open every day, so that the stories hold whenever they run. */
async function creche(given) {
  const admin = await given.admin();
  await succeeded(admin.put('/api/holidays/region', { region: 'none' }));
  await given.settings({ openingHours: openOn(everyDay, '07:30', '18:30') });
  const babies = await addSection(admin, 'Bébés', 1, { maxMonths: 14 });
  const toddlers = await addSection(admin, 'Moyens', 4, { minMonths: 14, maxMonths: 48 });
  return { admin, babies, toddlers };
}

test('a director finds a free place, signs the contract, and the child is on the section’s screen', async ({
  page,
  given,
  visit,
}) => {
  const { admin, babies, toddlers } = await creche(given);
  const nanny = await given.nanny({ sectionIds: [babies.id] });
  const [older] = [
    await given.child({ name: 'Noé Garnier' }),
    await given.child({ name: 'Alba Moreau', birthDate: addDays(today, -120) }),
  ];
  await placeIn(admin, older, toddlers, today);
  await planDay(admin, older, today);

  await visit(admin, '/planning/places');
  const finder = page.getByRole('region', { name: /de la place/ });
  await chip(finder, dayNames[weekdayOf(today) - 1]).click();
  await finder.getByLabel(/Naissance/).fill(addDays(today, -120));
  await expect(finder).toContainText('Oui, dès le');
  await expectSound(page);
  await finder.getByRole('link', { name: 'Préparer le contrat' }).click();

  const form = page.getByRole('dialog');
  await form.getByLabel('Enfant', { exact: true }).selectOption({ label: 'Alba Moreau' });
  await expect(form.getByLabel('Section')).toHaveValue(babies.id);
  await expect(form.getByLabel('Nounou')).toHaveValue('');
  await button(form, 'Enregistrer le contrat').click();
  await expect(page.getByText('Contrat enregistré')).toBeVisible();

  await page.goto('/aujourdhui');
  await chip(page, 'Bébés').click();
  const cards = page.getByRole('list', { name: 'Enfants', exact: true }).getByRole('listitem');
  await expect(cards).toHaveText([/Alba Moreau.*08:30–17:30/]);
  await page.goto('/aujourdhui');
  await expect(cards).toHaveCount(1);
  await chip(page, 'Toutes').click();
  await expect(cards).toHaveCount(2);

  await page.setViewportSize(phone);
  await visit(nanny, '/aujourdhui');
  await expect(cards).toHaveText([/Alba Moreau/]);
  await expectSound(page);
});

test('the week is edited by pointer and by keyboard, and asks before it overbooks', async ({
  page,
  given,
  visit,
}) => {
  const { admin, babies } = await creche(given);
  const monday = addDays(mondayOf(today), 7);
  const [alba, sacha] = [
    await given.child({ name: 'Alba Moreau' }),
    await given.child({ name: 'Sacha Petit' }),
  ];
  for (const child of [alba, sacha]) await placeIn(admin, child, babies);
  for (const date of eachDay(monday, addDays(monday, 1))) await planDay(admin, alba, date, '08:00', '12:00');
  const saved = async () =>
    (await admin.read(`/api/assignments?start=${monday}&end=${monday}`)).map(({ hours }) => hours?.[0].end);

  await visit(admin, `/planning?week=${monday}`);
  const cell = (name, day) => page.getByRole('button', { name: new RegExp(`^${name}.*, ${day}`) });
  await cell('Alba', 'lundi').locator('[data-edge=end]').hover();
  await page.mouse.down();
  const box = await cell('Alba', 'lundi').boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + 10, { steps: 4 });
  await page.mouse.up();
  await expect.poll(saved).toEqual(['13:00']);
  await button(page, 'Annuler').click();
  await expect(cell('Alba', 'lundi')).toHaveAccessibleName(/08:00–12:00/);

  await cell('Alba', 'lundi').focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  const dialog = page.getByRole('dialog').last();
  await button(dialog, 'Ajouter').click();
  await expect(dialog).toContainText(/à 08:00, il y aurait 2 enfants pour 1\splace dans la section Bébés/);
  await button(dialog, 'Revenir').click();
  expect(await saved()).toHaveLength(1);

  await dialog.getByLabel('Préciser les horaires').check();
  await dialog.getByLabel('Arrivée').fill('12:00');
  await expectSound(page);
  await button(dialog, 'Ajouter').click();
  await expect(cell('Sacha', 'lundi')).toHaveAccessibleName(/12:00–17:30/);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await cell('Alba', 'mardi').press('Delete');
  await button(dialog, 'Supprimer').click();
  await expect(cell('Alba', 'mardi')).toHaveAccessibleName(/rien de prévu/);

  await page.setViewportSize(phone);
  await expect(cell('Alba', 'mardi')).toBeHidden();
  await chip(page, 'Mar.').click();
  await expect(cell('Alba', 'mardi')).toBeVisible();
  await expectSound(page);
});

test('a director sets the hours, makes a section, moves a child up and plans a leaving', async ({
  page,
  given,
  visit,
}) => {
  const admin = await given.admin();
  const babies = await addSection(admin, 'Bébés', 5, { maxMonths: 14 });
  const child = await given.child({ name: 'Alba Moreau', birthDate: addDays(today, -400) });
  await placeIn(admin, child, babies);
  const dialog = page.getByRole('dialog');

  await visit(admin, '/settings?tab=center');
  await button(page, "Modifier les horaires d'ouverture").click();
  await dialog.getByLabel('Ouverture', { exact: true }).fill('07:30');
  await expectSound(page);
  await button(dialog, 'Enregistrer').click();
  await expect(page.getByText(/et vendredi, 07:30–18:00/)).toBeVisible();

  await page.getByRole('link', { name: 'Organiser en sections' }).click();
  await button(page, 'Ajouter une section').click();
  await dialog.getByLabel('Nom').fill('Moyens');
  await dialog.getByLabel('Places').fill('8');
  await dialog.getByLabel('À partir de (mois)').fill('14');
  await expectSound(page);
  await button(dialog, 'Ajouter').click();
  await button(page, "Prévoir le changement d'Alba Moreau").click();
  await button(dialog, 'Enregistrer le changement').click();
  await expect(page.getByRole('region', { name: 'Changements prévus' })).toContainText('Moyens, à partir du');

  await page.goto('/children');
  await button(page, 'Modifier')
    .or(page.getByRole('button', { name: /^Modifier.*Alba/ }))
    .click();
  await dialog.getByLabel('Dernier jour de présence').fill(addDays(today, 200));
  await expect(dialog).toContainText('Ses contrats prendront fin');
  await expectSound(page);
  await button(dialog, 'Enregistrer').click();
  await expect(page.getByText(/^Départ le/)).toBeVisible();
});

test('the demo’s week prints on one page a section', async ({ page }) => {
  await page.request.post('/api/demo/enter', { data: { role: 'director' }, timeout: 120_000 });
  await page.goto('/planning');
  await expect(page.getByRole('table', { name: 'Grands' })).toBeVisible();
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(3);
});

test('a section of thirty prints on one page', async ({ page, given, visit }) => {
  const { admin, toddlers } = await creche(given);
  for (let count = 0; count < 30; count++) {
    const child = await given.child();
    await placeIn(admin, child, toddlers, addDays(today, -14));
    await planDay(admin, child, today, '08:00', '17:30');
  }
  await visit(admin, `/planning?section=${toddlers.id}`);
  await expect(page.getByRole('table', { name: 'Moyens' }).locator('tbody tr')).toHaveCount(30);
  const pdf = await page.pdf({ preferCSSPageSize: true, format: 'A4' });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});
