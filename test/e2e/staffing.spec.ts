import { readFile } from 'node:fs/promises';
import { addDays } from '#contract/days.ts';
import { record } from '#test/support/attendance.ts';
import { expect, expectSound, phone, test, today } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';
import { textOfPdf } from '#test/support/pdf.ts';
import { givenFamily } from '#test/support/reports.ts';

const field = (within, label) => within.getByLabel(label, { exact: true });
const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });

test('a parent declares an absence on her phone, and the director decides that it is not billed', async ({
  page,
  given,
  visit,
}) => {
  const { admin, nanny, parent, child } = await givenFamily(given);
  const day = addDays(today, 3);
  await given.plan(child, nanny, [day]);
  await page.setViewportSize(phone);
  await visit(parent, '/dashboard');
  // Her home page asks about photos until she has answered.
  await field(page, 'Oui').check();
  await expect(page.getByText("Vous pouvez changer d'avis à tout moment.")).toBeVisible();
  await record(nanny, child, 'arrival', new Date().toISOString());
  await page.reload();

  const [form, declared] = [page.getByRole('dialog'), page.getByRole('list', { name: /^Déclarations/ })];
  await button(page, /^Absence, retard ou mot/).click();
  // Zoé has come today, so she can only be away from tomorrow.
  await expect(field(form, 'Premier jour')).toHaveValue(addDays(today, 1));
  await field(form, 'Premier jour').fill(day);
  await expect(field(form, 'Dernier jour')).toHaveValue(day);
  await field(form, 'Précisions').fill('<b>Opération</b>');
  await expectSound(page);
  await button(form, 'Envoyer').click();
  await expect(declared).toContainText('<b>Opération</b>');
  await expect(field(page, 'Oui')).toHaveCount(0);

  await button(page, /^Absence, retard ou mot/).click();
  await field(form, 'Retard').check();
  await field(form, 'Arrivée prévue vers').fill('10:30');
  await button(form, 'Envoyer').click();
  await button(declared, /^Retirer.*10:30/).click();
  await button(form, 'Retirer').click();
  await expect(declared.getByRole('listitem')).toHaveCount(1);

  await visit(admin, `/absences?month=${day.slice(0, 7)}`);
  await expect(page.getByRole('region', { name: 'À qualifier (1)' })).toContainText(/1\sjour facturé/);
  await button(page, /^Qualifier/).click();
  await field(form, 'Hospitalisation').check();
  await button(form, 'Enregistrer').click();
  await expect(page.getByRole('region', { name: 'Qualifiées (1)' })).toContainText(/1\sjour non facturé/);
  await expectSound(page);
});

test('the ratio warns live until a second adult is in, and the roll is there without the server', async ({
  page,
  given,
  visit,
}) => {
  const { admin, nanny, child } = await givenFamily(given);
  const arrive = ({ id: childId }) =>
    succeeded(
      admin.post('/api/attendance/events', {
        id: crypto.randomUUID(),
        childId,
        type: 'arrival',
        at: new Date(),
      }),
    );
  await visit(admin, '/settings?tab=center');
  await button(page, 'Modifier le type de structure et la capacité').click();
  const form = page.getByRole('dialog');
  await field(form, 'Type de structure').selectOption('micro_creche');
  await field(form, 'Places autorisées').fill('12');
  await button(form, 'Enregistrer').click();
  await expect(page.getByText('12 · 14 enfants au plus à la fois')).toBeVisible();

  for (const name of ['Ilyès Benali', 'Maëlys Roy']) await arrive(await given.child({ name }));
  await arrive(child);
  await page.setViewportSize(phone);
  await visit(nanny, '/aujourdhui');
  const strip = page.getByRole('region', { name: 'Encadrement' });
  await button(strip, "J'arrive").click();
  await expect(strip).toContainText(/1\sadulte pour 3\senfants.*Taux respecté/);
  await arrive(await given.child({ name: 'Noé Petit', birthDate: today }));
  await expect(strip).toContainText(/Il manque 1\sadulte/);

  await strip.getByRole('link', { name: 'Évacuation' }).click();
  const roll = page.getByRole('region', { name: 'Enfants présents (4)' });
  await roll.getByRole('checkbox', { name: 'Noé P. À porter' }).check();
  await expect(roll).toContainText("1 sur 4 à l'appel");
  await expectSound(page);
  await page.context().route('**/api/staffing/roll', (route) => route.abort());
  await page.reload();
  await expect(page.getByText("Cette liste n'a pas pu être mise à jour.")).toBeVisible();
  await expect(roll.getByRole('checkbox')).toHaveCount(4);

  await visit(admin, '/aujourdhui/equipe');
  await button(page, "J'arrive").click();
  await page.getByRole('switch', { name: 'Je suis auprès des enfants' }).click();
  await expect(page.getByText('Taux respecté')).toBeVisible();
  await page.getByRole('switch', { name: /^Zoé/ }).click();
  await expect(page.getByText('dont 2 qui ne marchent pas')).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Télécharger le PDF').click(),
  ]);
  expect(await textOfPdf(await readFile(await download.path()))).toContain('Noé Petit');

  await field(page, 'Jour').fill(addDays(today, -1));
  await button(page, /^Saisir des heures.*Hélène/).click();
  await field(form, 'Arrivée').fill('08:00');
  await field(form, 'Départ').fill('16:30');
  await button(form, 'Enregistrer').click();
  await expect(button(page, /^Corriger.*Hélène/)).toContainText(
    /08:00 – 16:30 · 8\sh\s30 · saisi par Claire/,
  );
  await expectSound(page);
});
