import { expect, expectSound, phone, test, today } from '#test/support/browser.ts';
import { invitationToken, treasurer } from '#test/support/admins.ts';
import { succeeded } from '#test/support/client.ts';
import { password } from '#test/support/given.ts';
import { codeAt } from '#test/support/second-factor.ts';

const button = (within, name) => within.getByRole('button', { name });

async function signIn(page, email, secret = password) {
  await page.getByLabel('Adresse e-mail').fill(email);
  await page.getByLabel('Mot de passe', { exact: true }).fill(secret);
  await button(page, 'Se connecter').click();
}

test('two tabs show two centres, and each writes into its own', async ({ page, context, given, visit }) => {
  const admin = await given.admin();
  await given.child();
  await visit(admin, '/settings?tab=center');

  const second = await context.newPage();
  await second.goto('/settings?tab=center');
  await button(second, 'Ouvrir une autre structure').click();
  await second.getByLabel('Nom de la nouvelle structure').fill('Les Moineaux');
  await button(second, /^Ouvrir$/).click();
  await expect(button(second, /Les Moineaux/)).toBeVisible();

  await page.bringToFront();
  await page.getByRole('switch', { name: /partage tous les enfants/ }).click();
  await expect(page.getByText('Modifications enregistrées.')).toBeVisible();
  await page.goto('/children');
  await expect(page.getByText('Zoé Lefèvre')).toBeVisible();
  const sharesIn = async ({ id }) =>
    (await succeeded(admin.get('/api/centers/settings', { 'frimousse-center': id }))).teamSharesChildren;
  const [first, other] = await Promise.all((await admin.read('/api/user/centers')).map(sharesIn));
  expect(first).toBe(!other);

  await button(page, /Les Lucioles/).click();
  await expectSound(page);
  await page.getByRole('link', { name: /Vue d.ensemble/ }).click();
  await expect(page.getByRole('region', { name: 'Les Moineaux' })).toBeVisible();
  await expectSound(page);
  await page.getByRole('link', { name: 'Les Moineaux' }).click();
  await expect(button(page, /Les Moineaux/)).toBeVisible();
});

test('an entry reaches its own centre after another tab has signed in again to the other', async ({
  page,
  context,
  given,
  visit,
}) => {
  const admin = await given.admin();
  await given.plan(await given.child(), await given.nanny(), [today]);
  const other = await succeeded(admin.post('/api/centers', { name: 'Les Moineaux' }));
  await visit(admin, '/aujourdhui');
  await expect(button(page, /Arrivée/).first()).toBeVisible();

  const second = await context.newPage();
  await second.goto(`/login?center=${other.id}`);
  await signIn(second, admin.email);
  await expect(button(second, /Les Moineaux/)).toBeVisible();
  await page.bringToFront();
  await button(page, /Arrivée/)
    .first()
    .click();

  const device = await given.signIn(admin.email);
  await succeeded(device.post(`/api/user/centers/${admin.centerId}/enter`));
  await expect
    .poll(async () => (await device.read('/api/staffing')).children.count, { timeout: 15_000 })
    .toBe(1);
});

test('a parent joins a second centre on a phone, and a link opens the centre that it names', async ({
  page,
  given,
}) => {
  const { email } = await given.parent();
  const elsewhere = given.anotherCenter();
  const inviter = await elsewhere.admin();
  const { id, userId } = await succeeded(inviter.post('/api/parent', { name: 'Anaïs Lefèvre', email }));
  await elsewhere.child({ name: 'Noé Lefèvre', parentId: id });
  await given.child({ parentId: (await (await given.signIn(email)).read('/api/user/me')).parentId });

  await page.setViewportSize(phone);
  await page.goto(`/invite?token=${await invitationToken(inviter, userId)}`);
  await page.getByLabel('Mot de passe', { exact: true }).fill(password);
  await page.getByLabel('Confirmation').fill(password);
  await button(page, 'Activer').click();
  await page.getByLabel('Nouveau mot de passe').fill('one of her own');
  await page.getByLabel('Confirmation').fill('one of her own');
  await button(page, 'Activer').click();
  await page.waitForURL('/login');
  await signIn(page, email, 'one of her own');
  await expect(page.getByText('Noé').first()).toBeVisible();

  await page.goto(`/children?center=${(await given.admin()).centerId}`);
  await expect(page.getByText('Zoé Lefèvre').first()).toBeVisible();
  await page.goto(`/children?center=${(await given.anotherCenter().admin()).centerId}`);
  await page.waitForURL('/children');
  await expect(page.getByText('Zoé Lefèvre').first()).toBeVisible();
});

test('a treasurer sets up the second factor that her centre requires, and signs in with it', async ({
  page,
  given,
  visit,
}) => {
  const [admin, finance] = [await given.admin(), await treasurer(given)];
  const own = await succeeded(admin.post('/api/user/second-factor/setup', { password }));
  await succeeded(admin.post('/api/user/second-factor', { code: codeAt(own.secret, new Date()) }));
  await given.settings({ requiresSecondFactor: true });

  await visit(finance, '/payment-history');
  await button(page, 'Activer la double authentification').click();
  await page.getByLabel('Mot de passe', { exact: true }).fill(password);
  await button(page, 'Continuer').click();
  const secret = (await page.locator('code').innerText()).replaceAll(' ', '');
  await expectSound(page);
  await page.getByLabel('Code affiché').fill(codeAt(secret, new Date()));
  await button(page, /^Activer$/).click();
  const recoveryCode = await page.getByRole('dialog').getByRole('listitem').first().innerText();
  await button(page, /en lieu sûr/).click();
  await expect(page.getByRole('heading', { name: 'Paiements' })).toBeVisible();
  await expect(page.getByRole('navigation').getByRole('link', { name: /Enfants|Rapports/ })).toHaveCount(0);

  for (const isAsked of [true, false]) {
    await button(page, 'Se déconnecter').click();
    await page.waitForURL('/login');
    await signIn(page, finance.email);
    if (isAsked) {
      await page.getByLabel('Code de vérification').fill(recoveryCode);
      await page.getByLabel('Ne plus demander').check();
      await expectSound(page);
      await button(page, 'Se connecter').click();
    }
    await expect(page.getByRole('heading', { name: /Vue d.ensemble/ })).toBeVisible();
  }
});

test('a parent who keeps the accounts follows her own child alone, and sees every family’s invoice', async ({
  page,
  given,
  visit,
}) => {
  const [admin, parent, nanny] = [await given.admin(), await given.parent(), await given.nanny()];
  await given.child({ parentId: parent.id });
  await given.plan(
    await given.child({ name: 'Ilyès Benali', parentId: (await given.parent({ name: 'Sofia Benali' })).id }),
    nanny,
    [today],
  );
  await succeeded(admin.put(`/api/admins/${parent.userId}`, { role: 'finance' }));

  await visit(parent, '/children');
  await expect(page.getByText('Zoé Lefèvre').first()).toBeVisible();
  await expect(page.getByText('Ilyès Benali')).toHaveCount(0);
  await page.goto('/payment-history');
  await expect(page.getByRole('link', { name: 'Sofia Benali' })).toBeVisible();
});
