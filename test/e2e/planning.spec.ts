import { addDays, addMonths, addMonthsToDay, firstDayOf, mondayOf, monthOf } from '#contract/days.ts';
import { formatIn } from '#contract/format.ts';
import { expect, expectSound, phone, test, today } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';

const nextMonth = addMonths(monthOf(today), 1);
/** Its week and the next are both in next month. */
const monday = mondayOf(addDays(firstDayOf(nextMonth), 7));
/** Never a birthday, whose dialog would cover the page. */
const birthDate = addDays(today, -500);

const button = (within, name) => within.getByRole('button', { name, exact: true });
const dayOf = (page, day, language = 'fr') =>
  page.getByRole('button', { name: new RegExp(`^${formatIn(language).day(day)},`) });
const topDialog = (page) => page.getByRole('dialog').last();

test('a director plans a day, corrects it, deletes it and undoes that', async ({ page, given, visit }) => {
  const [nanny] = [await given.nanny(), await given.nanny({ name: 'Inès Morel' })];
  await given.child({ birthDate, nannyIds: [nanny.id] });
  await visit(await given.admin(), `/dashboard?month=${nextMonth}`);
  await expect(button(page, 'Planifier une semaine')).toBeVisible();
  await expectSound(page);

  await button(page, 'Planifier un enfant').click();
  const dialog = topDialog(page);
  await button(dialog, 'Ajouter').click();
  await expect(dialog.getByText('Sélectionnez un enfant')).toBeVisible();
  await dialog.getByLabel('Enfant').selectOption('Zoé Lefèvre');
  await expect(dialog.getByLabel('Nounou').getByRole('option')).toHaveText([
    'Choisir…',
    'Hélène Roux',
    'Sans nounou attitrée',
  ]);
  await dialog.getByLabel('Date').fill(monday);
  await expectSound(page);
  await button(dialog, 'Ajouter').click();
  await expect(dialog.getByText('Affectation ajoutée.')).toBeVisible();
  await expect(dialog).toBeHidden();
  await expect(button(page, 'Planifier une semaine')).toBeHidden();

  await dayOf(page, monday).click();
  await button(dialog, "Supprimer l'affectation de Zoé Lefèvre").click();
  await button(dialog, 'Supprimer').click();
  await expect(page.getByText('Affectation supprimée.')).toBeVisible();
  await button(dialog, 'Annuler').click();
  await expect(dialog.getByText('avec Hélène Roux')).toBeVisible();
  await expectSound(page);

  await button(dialog, "Modifier l'affectation de Zoé Lefèvre").click();
  await dialog.getByLabel('Date').fill(addDays(monday, 1));
  await button(dialog, 'Enregistrer').click();
  await expect(dayOf(page, addDays(monday, 1))).toContainText('Zoé Lefèvre');
});

test('a director plans a week, copies it and removes it, seeing the conflicts first', async ({
  page,
  given,
  visit,
}) => {
  await succeeded((await given.admin()).put('/api/holidays/region', { region: 'none' }));
  await given.plan(await given.child({ birthDate }), await given.nanny(), [monday]);
  await visit(await given.admin(), `/dashboard?month=${nextMonth}`);
  await page.getByRole('link', { name: 'Planning par nounou' }).click();
  await expect(page.getByLabel(/Voir le planning de/)).toHaveText('Hélène Roux');
  const dialog = topDialog(page);
  async function inBulk(mode, fields) {
    await button(page, 'Plusieurs jours').click();
    await dialog.getByLabel(mode).check();
    for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
  }
  const week = { 'Premier jour': monday, 'Dernier jour': addDays(monday, 6) };

  await inBulk('Planifier une période', week);
  await dialog.getByLabel('Mer.').uncheck();
  await expect(dialog.getByText('Zoé Lefèvre · déjà au planning')).toBeVisible();
  await expectSound(page);
  await dialog.getByRole('button', { name: /Planifier 3\sjournées/ }).click();
  await expect(dayOf(page, addDays(monday, 4))).toContainText('Zoé');

  await inBulk('Copier une semaine', { 'Semaine à copier': monday, 'Première semaine': addDays(monday, 7) });
  await dialog.getByRole('button', { name: /Copier 4\sjournées/ }).click();
  await expect(dayOf(page, addDays(monday, 11))).toContainText('Zoé');

  await inBulk('Retirer des journées', week);
  await dialog.getByRole('button', { name: /Retirer 4\sjournées/ }).click();
  await expect(dayOf(page, monday)).not.toContainText('Zoé');
  await expect(dayOf(page, addDays(monday, 7))).toContainText('Zoé');
});

test('a nanny lands on her month, prints it in full and follows it in her calendar', async ({
  page,
  given,
  visit,
}) => {
  const nanny = await given.nanny();
  for (const name of ['Ava', 'Léa', 'Noé', 'Zoé'])
    await given.plan(await given.child({ name, birthDate }), nanny, [monday]);
  await page.setViewportSize(phone);
  await visit(nanny, '/dashboard');
  await expect(page).toHaveURL('/mon-planning');
  await page.getByLabel('Aller au jour').fill(monday);
  await expect(page.getByText('+2 autres')).toBeVisible();
  await expectSound(page);
  const lastName = dayOf(page, monday).getByText('Zoé').filter({ visible: true });
  await expect(lastName).toHaveCount(0);
  await page.emulateMedia({ media: 'print' });
  await expect(lastName).toHaveCount(1);
  await page.emulateMedia({ media: 'screen' });

  await button(page, 'Suivre dans mon agenda').click();
  await button(page, 'Créer mon lien').click();
  const { pathname } = new URL(await page.getByLabel('Votre lien privé').inputValue());
  await expectSound(page);
  expect((await given.visitor().get(pathname)).bytes.toString()).toContain('Noé et Zoé');
  await button(page, 'Désactiver le lien').click();
  await expect(page.getByText('Lien désactivé.')).toBeVisible();
  expect((await given.visitor().get(pathname)).status).toBe(404);
});

test('a director plans a day from a nanny’s card, then opens that month in full', async ({
  page,
  given,
  visit,
}) => {
  const [helene, ines] = [await given.nanny(), await given.nanny({ name: 'Inès Morel' })];
  await given.plan(await given.child({ name: 'Ava', birthDate }), helene, [monday]);
  for (const name of ['Léa', 'Noé']) await given.plan(await given.child({ name, birthDate }), ines, [monday]);
  await given.child({ birthDate });
  await visit(await given.admin(), '/nannies');
  await button(page.getByRole('article', { name: 'Inès Morel' }), 'Planning').click();
  const planning = page.getByRole('dialog', { name: "Planning d'Inès Morel" });
  await button(planning, 'Mois suivant').click();
  await expect(dayOf(planning, monday)).toContainText('Noé');
  await expect(dayOf(planning, monday)).not.toContainText('Ava');
  await expectSound(page);

  await button(planning, `Planifier un enfant, ${formatIn('fr').day(monday)}`).click();
  const form = page.getByRole('dialog', { name: 'Planifier un enfant' });
  await form.getByLabel('Enfant').selectOption('Zoé Lefèvre');
  await button(form, 'Ajouter').click();
  await expect(planning.getByText(/^\+1\sautre$/)).toBeVisible();

  await planning.getByRole('link', { name: 'Ouvrir en pleine page' }).click();
  await expect(page).toHaveURL(`/mon-planning?nanny=${ines.id}&month=${nextMonth}`);
  await expect(page.getByLabel(/Voir le planning de/)).toHaveValue(ines.id);
});

test('a nanny who is also a parent reaches her own child’s planning and reports', async ({
  page,
  given,
  visit,
}) => {
  const [nanny, colleague] = [await given.nanny(), await given.nanny({ name: 'Inès Morel' })];
  const admin = await given.admin();
  const parent = await succeeded(admin.post('/api/parent', { name: nanny.name, userId: nanny.userId }));
  const child = await given.child({ birthDate, parentId: parent.id, nannyIds: [colleague.id] });
  await given.plan(child, colleague, [today]);
  await page.setViewportSize(phone);
  await visit(nanny, '/children');
  await button(page, 'Planning et rapports').click();
  await page.getByRole('link', { name: 'Voir le planning' }).click();
  await expect(dayOf(page, today)).toHaveAccessibleName(/avec Inès Morel/);
  await expectSound(page);

  await page.getByRole('link', { name: 'Retour' }).click();
  await button(page, 'Planning et rapports').click();
  await page.getByRole('link', { name: 'Voir les rapports' }).click();
  await expect(page.getByRole('heading', { name: 'Rapports de Zoé Lefèvre' })).toBeVisible();
  await expect(page.getByText('Aucun rapport trouvé.')).toBeVisible();
  await expect(button(page, 'Nouveau rapport')).toHaveCount(0);
});

test('a parent reads their child’s planning, in English, and can change nothing', async ({
  page,
  given,
  visit,
}) => {
  const parent = await given.parent();
  await given.plan(await given.child({ birthDate, parentId: parent.id }), await given.nanny(), [today]);
  await page.addInitScript(() => localStorage.setItem('site_language', 'en'));
  await visit(parent, '/dashboard');
  const card = page.getByRole('link', { name: /Today with Hélène Roux/ });
  await expect(card).toBeVisible();
  await expect(page.getByRole('button', { name: 'Plan a child' })).toHaveCount(0);
  await expectSound(page);

  await card.click();
  await page.getByRole('link', { name: 'Calendar' }).click();
  await expect(page.getByRole('heading', { name: 'Zoé Lefèvre’s planning' })).toBeVisible();
  await dayOf(page, today, 'en').click();
  await expect(page.getByRole('dialog', { name: 'Assignment details' })).toBeVisible();
  await expectSound(page);
  await page.getByRole('link', { name: 'See the assignment' }).click();
  await expect(page.getByRole('link', { name: 'See the planning' })).toBeVisible();
  await expect(button(page, 'Edit')).toHaveCount(0);
  await expectSound(page);

  await page.goto('/mon-planning');
  await expect(page.getByText('This page is for nannies only.')).toBeVisible();
  await page.goto(`/assignments/${parent.id}`);
  await expect(page.getByText('This assignment no longer exists')).toBeVisible();
});

test('a birthday is celebrated once, and a centre with no nanny is told where to start', async ({
  page,
  given,
  visit,
}) => {
  await given.child({ birthDate: addMonthsToDay(today, -48) });
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await visit(await given.admin(), '/mon-planning');
  await expect(topDialog(page)).toContainText("Zoé Lefèvre fête ses 4 ans aujourd'hui.");
  const hasConfetti = (canvas) =>
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await expect.poll(() => page.locator('canvas').evaluate(hasConfetti)).toBe(true);
  await expectSound(page);
  await page.getByRole('button', { name: 'Bonne journée' }).click();

  await page.reload();
  await expect(page.getByText('Aucune nounou trouvée pour votre structure.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Ajouter une nounou' })).toHaveAttribute(
    'href',
    '/nannies?add=1',
  );
  await expectSound(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
