import { addDays, mondayOf, monthOf } from '#contract/days.ts';
import { formatIn } from '#contract/format.ts';
import { expect, expectSound, phone, test, today } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';

const monday = addDays(mondayOf(today), 7);
/** Never a birthday, whose dialog would cover the page. */
const birthDate = addDays(today, -500);

const button = (within, name) => within.getByRole('button', { name, exact: true });
const activity = (within, name) => within.getByRole('button', { name: new RegExp(`^${name}`) });
const topDialog = (page) => page.getByRole('dialog').last();

async function plan(given, nanny, name, date, startTime, endTime) {
  const fields = { name, date, startTime, endTime, nannyIds: [nanny.id] };
  return succeeded((await given.admin()).post('/api/schedules', fields));
}

test('a director adds an activity beside another, moves it, deletes it and undoes that', async ({
  page,
  given,
  visit,
}) => {
  await plan(given, await given.nanny(), 'Danse', monday, '10:00', '11:00');
  await visit(await given.admin(), '/activites');
  await expect(page.getByText("Aucune activité n'est prévue cette semaine.")).toBeVisible();
  await expect(page.getByRole('rowheader')).toHaveCount(13);

  const dialog = topDialog(page);
  await button(page, 'Ajouter une activité').click();
  await dialog.getByLabel('Date').fill(addDays(today, -1));
  await dialog.getByLabel('Heure de début').fill('09:30');
  await expect(dialog.getByLabel('Heure de fin')).toHaveValue('10:30');
  await dialog.getByLabel('Heure de fin').fill('09:00');
  await button(dialog, 'Ajouter').click();
  for (const error of ['est requis', 'sur une date passée', "après l'heure de début", 'au moins une nounou'])
    await expect(dialog.getByText(error)).toBeVisible();
  await expectSound(page);

  await dialog.getByLabel("Nom de l'activité").fill('Peinture');
  await dialog.getByLabel('Date').fill(monday);
  await dialog.getByLabel('Heure de fin').fill('11:30');
  await dialog.getByLabel('Hélène Roux').check();
  await button(dialog, 'Ajouter').click();
  await expect(page).toHaveURL(`/activites?week=${monday}`);
  await expect(activity(page, 'Peinture')).toContainText('🎨');
  await expectSound(page);

  const [painting, dance] = [
    await activity(page, 'Peinture').boundingBox(),
    await activity(page, 'Danse').boundingBox(),
  ];
  const ten = await page.getByRole('rowheader', { name: '10h' }).boundingBox();
  expect(painting.x + painting.width).toBeLessThanOrEqual(dance.x);
  expect((ten.y - painting.y) / ten.height).toBeCloseTo(0.5, 1);
  expect(Math.round(painting.height / ten.height)).toBe(2);

  await activity(page, 'Peinture').click();
  await expect(page).toHaveURL(/&activity=/);
  await button(dialog, 'Modifier').click();
  await dialog.getByLabel('Date').fill(addDays(monday, 8));
  await button(dialog, 'Enregistrer').click();
  await expect(page).toHaveURL(`/activites?week=${addDays(monday, 7)}`);
  await expect(activity(page, 'Danse')).toHaveCount(0);

  await activity(page, 'Peinture').click();
  await button(dialog, 'Supprimer').click();
  await button(page.getByRole('dialog', { name: 'Supprimer cette activité' }), 'Supprimer').click();
  await expect(page.getByText('Activité supprimée.')).toBeVisible();
  await expect(activity(page, 'Peinture')).toHaveCount(0);
  await button(page, 'Annuler').click();
  await expect(activity(page, 'Peinture')).toBeVisible();
  await button(page, 'Semaine précédente').click();
  await expect(activity(page, 'Danse')).toBeVisible();
});

test('a nanny’s phone opens on today, where she adds hers and only reads a colleague’s', async ({
  page,
  given,
  visit,
}) => {
  await plan(given, await given.nanny({ name: 'Inès Morel' }), 'Déjeuner', today, '12:00', '13:00');
  await page.setViewportSize(phone);
  await visit(await given.nanny(), '/activites');
  const card = page.getByRole('main').getByRole('region').first();
  await expect(card).toContainText("Aujourd'hui");

  await activity(card, 'Ajouter une activité').click();
  await expect(page.getByLabel('Hélène Roux', { exact: true })).toBeChecked();
  await page.getByLabel("Nom de l'activité").fill('Comptines');
  await button(page, 'Ajouter').click();
  await expect(card).toContainText(/Matin.*Comptines07:00 – 08:00.*Après-midi.*Déjeuner/);
  await expectSound(page);

  await activity(card, 'Déjeuner').click();
  await expect(topDialog(page)).toContainText('Inès Morel');
  await expect(button(page, 'Modifier')).toHaveCount(0);
  await expectSound(page);
});

test('a parent follows a link, in English, and a guardian without authority is told why not', async ({
  page,
  given,
  visit,
}) => {
  const [parent, uncle] = [await given.parent(), await given.parent()];
  await given.child({
    birthDate,
    guardians: [{ parentId: parent.id }, { parentId: uncle.id, authority: false }],
  });
  const { id } = await plan(given, await given.nanny(), '<b>Farm</b>', monday, '09:00', '11:00');
  await page.addInitScript(() => localStorage.setItem('site_language', 'en'));

  await visit(parent, `/activites?week=${today}&activity=${id}`);
  await expect(page.getByRole('dialog', { name: '<b>Farm</b>' })).toContainText('09:00 – 11:00');
  await expect(page.getByRole('button', { name: /Add an activity|Edit|Delete/ })).toHaveCount(0);

  await page.goto(`/activites?week=nonsense&activity=${parent.id}`);
  await expect(page.getByText('This activity no longer exists.')).toBeVisible();
  await expectSound(page);

  await visit(uncle, '/activites');
  await expect(page.getByText('You do not have access to the activities')).toBeVisible();
  await expectSound(page);
});

test('on a child’s planning, a nanny’s name opens her day, and the staff’s + adds to it', async ({
  page,
  given,
  visit,
}) => {
  const [nanny, parent] = [await given.nanny(), await given.parent()];
  const child = await given.child({ birthDate, parentId: parent.id });
  await given.plan(child, nanny, [monday]);
  await plan(given, await given.nanny({ name: 'Inès Morel' }), 'Danse', monday, '10:00', '11:00');
  const address = `/parent/child/${child.id}/schedule?month=${monthOf(monday)}`;
  const day = formatIn('fr').day(monday);
  await page.setViewportSize(phone);

  await visit(await given.admin(), address);
  await expect(page.locator('aside [aria-current=page]')).toHaveText('Enfants');
  await button(page, `Ajouter une activité, ${day}`).click();
  await expect(page.getByLabel('Date', { exact: true })).toHaveValue(monday);
  await expect(page.getByLabel('Hélène Roux', { exact: true })).toBeChecked();
  await page.getByLabel("Nom de l'activité").fill('Sortie au parc');
  await button(page, 'Ajouter').click();
  await expect(page.getByText('Activité ajoutée.')).toBeVisible();
  await expectSound(page);

  await visit(parent, address);
  await button(page, `Hélène Roux, ses activités du ${day}`).click();
  await expect(activity(topDialog(page), 'Sortie au parc')).toContainText('07:00 – 08:00 · Hélène Roux');
  await expect(topDialog(page)).not.toContainText('Danse');
  await expect(page.getByRole('button', { name: /Ajouter une activité/ })).toHaveCount(0);
  await expectSound(page);
});
