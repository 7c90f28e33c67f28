import { addRequest } from '#test/support/admissions.ts';
import { weekOf } from '#test/support/given.ts';
import { addDays, weekdayOf } from '#contract/days.ts';
import { expect, expectSound, phone, test, today } from '#test/support/browser.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });

test('a request from a phone becomes a child on the day’s screen', async ({
  page,
  browser,
  site,
  given,
  visit,
}) => {
  const admin = await given.admin();
  await given.settings({
    places: 1,
    modules: ['admissions'],
    openingHours: weekOf([1, 2, 3, 4, 5, 6, 7], '07:00', '19:00'),
  });
  await admin.put(`/api/holidays/${today}`, { open: true });
  const until = addDays(today, 60);
  await addRequest(admin, {
    childName: 'Hugo Joly',
    birthDate: addDays(today, -300),
    from: today,
    until,
    weeks: [weekOf([weekdayOf(today)], '09:00', '12:00')],
  });
  await visit(admin, '/admissions/settings');
  await page.getByRole('switch').check();
  const address = await page.getByLabel('Adresse du formulaire').inputValue();

  const context = await browser.newContext({ viewport: phone, locale: 'fr-FR' });
  await context.addCookies([{ name: 'cookie_consent', value: 'essential', url: site.url }]);
  const hers = await context.newPage();
  await hers.goto(address);
  await hers.getByLabel(/Prénom et nom de l.enfant/).fill('Iris Fabre');
  await hers.getByLabel(/Date de naissance/).fill(addDays(today, -200));
  await hers.getByLabel('À partir du').fill(today);
  await hers.getByLabel('Prénom et nom', { exact: true }).fill('Camille Fabre');
  await hers.getByLabel('Téléphone').fill('06 39 98 00 11');
  await button(hers, 'Envoyer la demande').click();
  await expect(hers.getByText('Choisissez au moins un jour.').first()).toBeVisible();
  await hers
    .getByRole('group', { name: 'Jours et horaires' })
    .getByRole('checkbox')
    .nth(weekdayOf(today) - 1)
    .check();
  await expectSound(hers);
  await button(hers, 'Envoyer la demande').click();
  await expect(hers.getByText('Votre demande est enregistrée.')).toBeVisible();

  await page.goto('/dashboard');
  await page.getByRole('link', { name: /1 demande de place à lire/ }).click();
  await button(page, 'Iris Fabre').click();
  await expectSound(page);
  await page.getByRole('button', { name: /Mettre en liste d.attente/ }).click();
  await expect(button(page, 'Proposer une place')).toBeVisible();

  await page.goto('/admissions/committee');
  await expect(page.getByRole('row')).toHaveCount(3);
  await expect(page.getByRole('main')).not.toContainText(/Fabre|Joly/);
  await page.goto(`/admissions/proposal?from=${today}&until=${until}`);
  await expect(page.getByRole('region', { name: 'Retenues', exact: true })).toContainText('Iris Fabre');
  await expect(page.getByRole('region', { name: 'Non retenues' })).toContainText(
    /Hugo Joly.*Complet \S+ matin.*Tiendrait/,
  );
  await expectSound(page);
  await button(page, 'Proposer une place').click();
  await button(page.getByRole('dialog'), 'Proposer').click();
  await expect(page.getByText('1 place proposée.')).toBeVisible();

  await hers.reload();
  await expect(button(hers, 'Accepter la place')).toBeVisible();
  await expectSound(hers);
  await button(hers, 'Accepter la place').click();
  await button(hers.getByRole('dialog'), 'Accepter la place').click();
  await expect(hers.getByText('Votre réponse est enregistrée.')).toBeVisible();
  await context.close();

  await page.goto('/aujourdhui');
  await expect(page.getByRole('main')).toContainText('Iris Fabre');
});
