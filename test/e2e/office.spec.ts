import { addDays } from '#contract/days.ts';
import { expect, expectSound, phone, test, today } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';
import { samplePdf, samplePng } from '#test/support/files.ts';
import { weekOf } from '#test/support/given.ts';
import { addSection, placeIn } from '#test/support/sections.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const region = (page, name) => page.getByRole('region', { name, exact: true });
const menuOf = (page) => page.getByRole('navigation', { name: 'Navigation principale' });
const terms = {
  firstDay: addDays(today, 40),
  lastDay: addDays(today, 200),
  hourlyRate: 7,
  weeks: [weekOf([1, 2])],
};

async function choose(page, trigger, name, buffer) {
  await expect(trigger).toHaveAttribute('aria-busy', 'false');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), trigger.click()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

test('a new parent completes the file and signs on a phone, and the director’s to-do empties', async ({
  page,
  given,
  visit,
}) => {
  test.slow();
  const [admin, mother] = [await given.admin(), await given.parent({ name: 'Anaïs Lefèvre' })];
  await given.settings({
    modules: ['enrolment', 'signing'],
    billsBy: 'hourly',
    contractClauses: 'Préavis de deux mois.',
  });
  const child = await given.child({ name: 'Zoé Lefèvre', parentId: mother.id });
  const contract = await given.contract(child, terms);
  await succeeded(
    admin.put(`/api/children/${child.id}/safety`, { vaccineStatus: 'up_to_date', vaccineCheckedOn: today }),
  );
  const todo = region(page, 'À faire');

  await visit(admin, `/contracts?contract=${contract.id}`);
  await button(page, 'Envoyer à la signature').click();
  await button(
    page.getByRole('dialog', { name: 'Envoyer à la signature' }),
    'Envoyer à la signature',
  ).click();
  await expect(page.getByRole('dialog').getByRole('link', { name: 'À signer' })).toBeVisible();

  await page.setViewportSize(phone);
  await visit(mother, '/dashboard');
  await region(page, /La journée/)
    .getByRole('radio', { name: 'Oui' })
    .check();
  await todo.getByRole('link', { name: /5.documents à fournir/ }).click();
  const file = region(page, 'Dossier');
  const wanted = file.getByRole('listitem').filter({ hasText: 'À fournir' });
  await choose(page, wanted.first().getByRole('button'), 'notes.txt', Buffer.from('Bonjour'));
  await expect(page.getByText(/type de fichier/)).toBeVisible();
  for (let left = 5; left > 0; left--) {
    await expect(wanted).toHaveCount(left);
    await choose(page, wanted.first().getByRole('button'), 'scan', left % 2 ? samplePng : samplePdf);
  }
  await expect(wanted).toHaveCount(0);
  for (const name of ['Sorties', /urgence/]) {
    const asked = page.getByRole('listitem', { name });
    await asked.getByRole('radio', { name: 'Oui' }).check();
    await expect(asked).toContainText('Autorisé');
  }
  await choose(page, button(page, 'Ajouter un portrait'), 'zoe.png', samplePng);
  await expect(page.locator('main header img')).toHaveJSProperty('naturalWidth', 1);
  await expectSound(page);

  await region(page, 'Contrats').getByRole('link', { name: 'À signer' }).click();
  await expect(page.getByRole('article')).toContainText('Préavis de deux mois.');
  await page.getByLabel('Vos prénom et nom').fill('anais lefevre');
  await region(page, 'Votre signature').getByRole('checkbox').check();
  await expectSound(page);
  await button(page, 'Signer').click();
  const [copy] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: /exemplaire signé/ }).click(),
  ]);
  expect(copy.suggestedFilename()).toMatch(/\.pdf$/);

  await page.setViewportSize({ width: 1280, height: 800 });
  await visit(admin, '/dashboard');
  await expect(todo.getByRole('link')).toHaveText([/5.documents à vérifier/]);
  await todo.getByRole('link').click();
  for (let left = 5; left > 0; left--) {
    await expect(button(file, 'Accepter')).toHaveCount(left);
    await button(file, 'Accepter').first().click();
  }
  await expect(button(file, 'Accepter')).toHaveCount(0);
  await menuOf(page).getByRole('link', { name: 'Accueil' }).click();
  await expect(todo).toContainText('Rien ne vous attend.');
});

test('sixty children sort, export and move from a table, and each is two actions away', async ({
  page,
  given,
  visit,
}) => {
  test.slow();
  const [admin, mother] = [await given.admin(), await given.parent({ phone: '06 39 98 01 18' })];
  await given.settings({ modules: ['planning', 'enrolment', 'signing', 'kitchen', 'bank', 'caf'] });
  const [babies] = [await addSection(admin, 'Bébés', 60), await addSection(admin, 'Grands', 10)];
  const zoe = await given.child({ name: 'Zoé Lefèvre', parentId: mother.id, allergies: '=1+1' });
  await given.contract(zoe, terms);
  await succeeded(admin.put(`/api/children/${zoe.id}/safety`, { doctorName: 'Dr Marchand' }));
  for (let count = 10; count < 69; count++)
    await placeIn(
      admin,
      await given.child({ name: `Enfant ${count}`, parentId: mother.id }),
      babies,
      addDays(today, -7),
    );

  await page.setViewportSize({ width: 1280, height: 800 });
  await visit(admin, '/children');
  const rows = page.getByRole('table').locator('tbody tr');
  await expect(rows).toHaveCount(60);
  await expect(rows.nth(11)).toBeInViewport({ ratio: 1 });
  await expectSound(page);
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(menuOf(page).getByRole('link').last()).toBeInViewport({ ratio: 1 });

  await button(page, 'Nom').click();
  await expect(page).toHaveURL(/sort=name/);
  await button(page, 'Nom').click();
  await expect(rows.first()).toContainText('Zoé Lefèvre');
  for (const rank of [0, 1]) await rows.nth(rank).getByRole('checkbox').check();
  const [csv] = await Promise.all([page.waitForEvent('download'), button(page, 'Exporter').click()]);
  const lines = Buffer.concat(await (await csv.createReadStream()).toArray())
    .toString()
    .trim()
    .split('\r\n');
  expect(lines).toEqual([
    expect.stringMatching(/^Nom;Section/),
    expect.stringMatching(/^Zoé Lefèvre;.*;'=1\+1;/),
    expect.stringMatching(/^Enfant 68;Bébés/),
  ]);
  await button(page, 'Changer de section').click();
  await page.getByLabel('Nouvelle section').selectOption('Grands');
  await button(page, 'Enregistrer le changement').click();
  await expect(rows.filter({ hasText: 'Grands' })).toHaveCount(2);

  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('searchbox').fill('zoe');
  await page.keyboard.press('Enter');
  await expect(region(page, 'Contrats')).toContainText('par mois');
  await expect(region(page, 'Paiements')).toContainText('À jour');
  await expect(page.getByText('Dr Marchand')).toBeVisible();
});

test('a few childminders gain no entry, and a crèche gets what it needs and says “Équipe”', async ({
  page,
  given,
  visit,
}) => {
  const admin = await given.admin();
  await visit(admin, '/dashboard');
  const entries = menuOf(page).getByRole('link');
  await expect(entries).toHaveCount(14);
  await button(page, 'Répondre').click();
  const form = page.getByRole('dialog');
  await form.getByLabel('Type de structure').selectOption('mam');
  await form.getByRole('radio', { name: 'À la journée' }).check();
  await expect(form.getByRole('checkbox', { name: /Cuisine/ })).not.toBeChecked();
  await form.getByLabel('Type de structure').selectOption('creche');
  await form.getByLabel(/Places autorisées/).fill('24');
  await form.getByRole('radio', { name: 'Au barème PSU' }).check();
  await expectSound(page);
  await button(form, 'Enregistrer').click();
  await expect(entries.filter({ hasText: /^(Planning|Absences|Équipe|Cuisine|CAF)$/ })).toHaveCount(5);
  await expect(entries.filter({ hasText: /Nounous|Assistant/ })).toHaveCount(0);
  await expect(page.getByText(/tarif journalier/)).toHaveCount(0);
  expect(await admin.read('/api/centers/settings')).toMatchObject({
    kind: 'creche',
    places: 24,
    openingHours: expect.any(Array),
  });
});
