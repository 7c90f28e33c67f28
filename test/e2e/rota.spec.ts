import { succeeded } from '#test/support/client.ts';
import { addDays, mondayOf } from '#contract/days.ts';
import { expect, expectSound, phone, test, today } from '#test/support/browser.ts';
import { morningCreche } from '#test/support/rota.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });

test('propose, adjust, publish, call in ill, repair, and see it on her phone', async ({
  page,
  given,
  visit,
}) => {
  const week = addDays(mondayOf(today), 14);
  const {
    admin,
    team: [, , cleo],
  } = await morningCreche(given, { date: week });
  await admin.put(`/api/holidays/${week}`, { open: true });
  await succeeded(admin.put(`/api/nannies/${cleo.id}`, { weeklyHours: 0 }));
  await visit(admin, `/rota?week=${week}`);
  await button(page, 'Proposer la semaine').click();
  await expect(page.getByText('Toutes les règles sont respectées.')).toBeVisible({ timeout: 30_000 });
  await expectSound(page);

  const bar = page.getByRole('button', { name: /^Ana, 0/ });
  await bar.press('Shift+ArrowLeft');
  await expect(page.getByText(/11:45–12:00.*il faut deux adultes/)).toBeVisible();
  const box = await bar.boundingBox();
  await page.mouse.move(box.x + box.width - 4, box.y + 10);
  await page.mouse.down();
  await page.mouse.move(box.x + (box.width * 16) / 15, box.y + 10, { steps: 3 });
  await page.mouse.up();
  await expect(bar).toHaveAccessibleName('Ana, 08:00–12:00');
  await button(page, 'Publier').click();
  await expect(page.getByText('Publiée', { exact: true })).toBeVisible();

  await page.getByRole('button', { name: /Noter une absence.*Bea/ }).click();
  await button(page.getByRole('dialog'), 'Enregistrer').click();
  const repair = page.getByRole('dialog', { name: 'Remplacement' });
  await expect(repair.getByText(/Cleo.*repos → 08:00–12:00/)).toBeVisible({ timeout: 30_000 });
  await expectSound(page);
  await button(repair, 'Appliquer').click();
  await button(page, 'Publier').click();
  await expect(page.getByText('Publiée', { exact: true })).toBeVisible();

  await page.setViewportSize(phone);
  await visit(cleo, '/mon-planning');
  const mine = page.getByRole('region', { name: 'Mes horaires' });
  for (let step = 0; step < 2; step++) await button(mine, 'Semaine suivante').click();
  await expect(mine.getByText('08:00–12:00')).toBeVisible();
  await mine.getByRole('link', { name: /Toute l.équipe/ }).click();
  await expect(page.getByRole('row', { name: /Bea/ })).toContainText('Absence');
  await expect(page.getByText('Maladie')).toHaveCount(0);
  await expectSound(page);
});

test('she clocks in without a network, and it is sent when that returns', async ({
  page,
  context,
  given,
  visit,
}) => {
  const nanny = await given.nanny();
  await page.setViewportSize(phone);
  await visit(nanny, '/aujourdhui/evacuation');
  await page
    .getByRole('navigation')
    .getByRole('link', { name: /Aujourd.hui/ })
    .click();
  const arrive = page.getByRole('button', { name: /J.arrive/ });
  await expect(arrive).toBeVisible();
  await page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  await arrive.click();
  await expect(button(page, 'Je pars')).toBeVisible();
  expect((await nanny.read('/api/staffing')).own).toBeNull();
  await page.getByRole('link', { name: 'Évacuation' }).click();
  await expect(page.getByRole('region', { name: /Adultes.*\(1\)/ })).toContainText(nanny.name);
  await context.setOffline(false);
  await expect.poll(async () => (await nanny.read('/api/staffing')).adults).toBe(1);
});
