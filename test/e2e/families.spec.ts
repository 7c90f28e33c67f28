import { twoHomes } from '#test/support/messages.ts';
import { succeeded } from '#test/support/client.ts';
import { samplePdf } from '#test/support/files.ts';
import { onePlace } from '#test/support/bookings.ts';
import { codeFor } from '#test/support/door.ts';
import { addDays, mondayOf, monthOf } from '#contract/days.ts';
import { expect, expectSound, phone, test, today } from '#test/support/browser.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });

test.use({ viewport: phone });

test('two separated parents write to the team, one without a network, and see nothing of each other', async ({
  page,
  context,
  given,
  visit,
  otherDevice,
}) => {
  const { nanny, mother, father } = await twoHomes(given);
  const hers = await otherDevice(nanny, '/messages');
  const log = page.getByRole('log');

  await visit(mother, '/messages');
  await button(page, 'Nouveau message').click();
  await expect(page.getByRole('dialog')).toContainText(
    'Sera lu par Hélène Roux et Claire Fontaine (direction).',
  );
  await page.getByLabel('Votre message').fill('Zoé a <b>mal</b> dormi');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'Ordonnance.pdf', mimeType: 'application/pdf', buffer: samplePdf });
  await expectSound(page);
  await button(page, 'Envoyer').click();
  await expect(log.getByRole('link', { name: 'Ordonnance.pdf' })).toBeVisible();

  await hers.getByRole('button', { name: /Anaïs Lefèvre.*1 non lu/ }).click();
  await expect(hers.getByRole('log')).toContainText('Zoé a <b>mal</b> dormi');
  await expect(log).toContainText('Lu par Hélène Roux');
  await expectSound(page);

  await context.setOffline(true);
  await page.getByLabel('Votre message').fill('Je viendrai à 17 h');
  await button(page, 'Envoyer').click();
  await expect(log).toContainText('En attente du réseau');
  await context.setOffline(false);
  await expect(hers.getByRole('log').getByRole('listitem').filter({ hasText: 'Je viendrai' })).toHaveCount(1);
  await expect(log.getByRole('listitem').filter({ hasText: 'Je viendrai' })).toHaveCount(1);

  const his = await otherDevice(father, page.url());
  await expect(his.getByRole('log')).toContainText('ne vous est pas accessible');
  await button(his, 'Retour aux conversations').click();
  await button(his, 'Nouveau message').click();
  await his.getByLabel('Votre message').fill('Son doudou est chez moi');
  await button(his, 'Envoyer').click();
  await expect(his.getByRole('log')).toContainText('Son doudou');
  await expect(his.getByRole('main')).not.toContainText(/Anaïs|dormi/);
  await page.goto('/messages');
  await expect(page.getByRole('main')).toContainText('Je viendrai');
  await expect(page.getByRole('main')).not.toContainText(/Moussa|doudou/);
});

test('a section is asked who is coming, and a parent answers and replies in private', async ({
  page,
  given,
  visit,
  otherDevice,
}) => {
  const { admin, mother } = await twoHomes(given);
  await visit(admin, '/messages/announcements');
  await button(page, 'Nouvelle annonce').click();
  await page.getByLabel('Des sections').check();
  await page.getByLabel('Bébés').check();
  await page.getByLabel('Titre').fill('Réunion jeudi');
  await page.getByLabel('Présent ou non').check();
  await expectSound(page);
  await button(page, 'Envoyer').click();
  await expect(button(page, 'Lue par 0 sur 2 · 0 oui, 0 non')).toBeVisible();

  const hers = await otherDevice(mother, '/messages/announcements');
  await button(hers, 'Je viens').click();
  await button(page, 'Lue par 1 sur 2 · 1 oui, 0 non').click();
  await button(page, 'Relancer').click();
  await expect(page.getByText('1 parent relancé.')).toBeVisible();
  await hers.getByRole('link', { name: 'Répondre en privé' }).click();
  await expect(hers.getByLabel('Votre message')).toHaveValue(/Réunion jeudi/);
  await expect(hers.getByLabel('La direction')).toBeChecked();
});

test('an absence becomes another family’s booking, and a right invoice line', async ({
  page,
  given,
  visit,
  otherDevice,
}) => {
  const date = addDays(mondayOf(today), 15);
  const { admin, zoe, ilyes } = await onePlace(given, { firstDay: today, lastDay: addDays(today, 90) });
  await admin.put(`/api/holidays/${date}`, { open: true });
  await admin.post('/api/assignments', { childId: zoe.child.id, date });

  await visit(ilyes, `/bookings?week=${date}`);
  await page.getByRole('button', { name: /^mardi.*Matin Complet/ }).click();
  await expect(page.getByRole('dialog')).toContainText(/Prix.: 15,00.€/);
  await expectSound(page);
  await button(page, 'Se mettre en attente').click();
  await expect(page.getByRole('region', { name: 'Mes réservations' })).toContainText(/En liste d.attente/);

  await succeeded(zoe.post('/api/absences', { childId: zoe.child.id, firstDay: date }));
  await expect(button(page, 'Prendre la place')).toBeVisible();
  await expectSound(page);
  await button(page, 'Prendre la place').click();
  await expect(page.getByRole('region', { name: 'Mes réservations' })).toContainText('Confirmée');

  const desk = await otherDevice(admin, `/bookings?month=${monthOf(date)}`);
  await expect(desk.getByRole('region', { name: 'Réservations du mois' })).toContainText('Place regagnée');
  await expectSound(desk);
  await page.goto(`/payment-history?month=${monthOf(date)}`);
  await expect(page.getByRole('main')).toContainText(/Réservations ponctuelles.*5.h × 3,00.€.*15,00.€/);
});

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 800, height: 1100 } });

  test('a morning of arrivals with the network cut is saved once', async ({
    page,
    context,
    given,
    visit,
    otherDevice,
  }) => {
    const { admin, nanny, mother, father, changeFather } = await twoHomes(given);
    const neighbour = await given.parent({ name: 'Sofia Benali' });
    await given.child({ name: 'Ilyès Benali', parentId: neighbour.id, allergies: 'Arachide' });
    const codes = await Promise.all([neighbour, father, nanny].map((person) => codeFor(admin, person)));
    await changeFather({ suspended: true });
    const hers = await otherDevice(mother, '/tablet');
    await button(hers, 'Créer un code').click();
    const mothers = await hers.getByRole('dialog').getByRole('status').textContent();

    const desk = await otherDevice(admin, '/tablet');
    await button(desk, 'Associer une tablette').click();
    await button(desk, 'Obtenir le code').click();
    await visit(await given.signIn(admin.email), '/door');
    await page
      .getByLabel(/Code d.association/)
      .fill(await desk.getByRole('dialog').getByRole('status').textContent());
    await button(page, 'Associer').click();
    const keypad = page.getByRole('heading', { name: 'Tapez votre code' });
    await expect(keypad).toBeVisible();
    await expectSound(page);
    expect((await context.request.get('/api/user/me')).status()).toBe(401);
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match('/aujourdhui')))).toBe(true);

    async function type(code) {
      await expect(keypad).toBeVisible();
      await page.keyboard.type(code);
    }
    async function arrive(code, name) {
      await type(code);
      await button(page.getByRole('group', { name }), 'Arrivée').click();
      await expect(page.getByRole('main').getByRole('group')).toHaveCount(1);
      await expectSound(page);
      await button(page, 'Valider').click();
      await expect(page.getByRole('heading')).toContainText('noté');
      await page.waitForTimeout(600);
      await button(page, 'Terminer').click();
    }

    await context.setOffline(true);
    await arrive(codes[2], nanny.name);
    await arrive(mothers, 'Zoé Lefèvre');
    await page.reload();
    await arrive(codes[0], 'Ilyès Benali');
    await type(codes[1]);
    await expect(page.getByRole('main')).toHaveText(/^Merci de vous adresser à l.équipe.Terminer$/);
    await expect(keypad).toBeVisible({ timeout: 8000 });
    await expect(page.getByRole('contentinfo')).toContainText('4 pointages à envoyer');
    const kept = await page.evaluate(() => JSON.stringify(localStorage));
    expect([mothers, ...codes, 'Arachide', 'Benali'].filter((text) => kept.includes(text))).toEqual([]);
    const cutEnded = Date.now();

    // The first entry reaches the server, and its answer is lost.
    await context.route('**/api/door/taps', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await context.setOffline(false);
    await expect(page.getByRole('contentinfo')).not.toContainText('à envoyer', { timeout: 15_000 });
    await expect
      .poll(async () => JSON.stringify(await admin.read('/api/notifications')))
      .toContain('À la porte');
    const { events } = await admin.read('/api/today');
    expect(events.map(({ authorName, at }) => [authorName, Date.parse(at) < cutEnded]).toSorted()).toEqual([
      [mother.name, true],
      [neighbour.name, true],
    ]);

    for (let tries = 0; tries < 3; tries++) {
      await type(codes.includes('999999') ? '999998' : '999999');
      await expect(page.getByRole('alert')).toContainText('inconnu');
    }
    await expect(page.getByRole('alert')).toContainText('Patientez');
    await admin.delete(`/api/door-devices/${(await admin.read('/api/door-devices'))[0].id}`);
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Associer cette tablette' })).toBeVisible();
  });
});
