import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { expect, expectSound, phone, test } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const dialog = (page, name) => page.getByRole('dialog', { name });
const tick = (within, name) => within.getByRole('checkbox', { name });

const types = { jpg: 'image/jpeg', png: 'image/png', webm: 'video/webm', heic: '' };
const sample = (source, name = source) => ({
  name,
  mimeType: types[source.split('.')[1]],
  buffer: readFileSync(new URL(`../samples/${source}`, import.meta.url)),
});
const photos = (count) =>
  Array.from({ length: count }, (_, index) => sample('still.png', `${index + 1}.png`));

async function pick(page, files, within = page) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(within, 'Galerie').click()]);
  await chooser.setFiles(files);
}

/** Zoé, whose mother allows photos, and their nanny. */
async function givenZoe(given) {
  const [nanny, parent] = [await given.nanny(), await given.parent()];
  const child = await given.child({ parentId: parent.id, nannyIds: [nanny.id] });
  const consent = (isGiven) =>
    succeeded(parent.post(`/api/children/${child.id}/photo-consent`, { consent: isGiven }));
  await consent(true);

  function post(text, files = []) {
    const form = new FormData();
    form.append('text', text);
    form.append('taggedChildIds[]', child.id);
    for (const { name, mimeType, buffer } of files)
      form.append('images', new Blob([buffer], { type: mimeType }), name);
    return succeeded(nanny.post('/api/feed', form));
  }
  return { nanny, parent, child, consent, post };
}

/** Gives each upload of these bytes to `handle` instead of the server. */
function intercept(page, { buffer }, handle) {
  const signed = new Set();
  return page.route('**/api/uploads/**', async (route) => {
    const request = route.request();
    if (request.url().endsWith('/sign') && request.postDataJSON().size === buffer.length) {
      const response = await route.fetch();
      signed.add(new URL((await response.json()).uploadUrl, request.url()).href);
      return route.fulfill({ response });
    }
    return request.method() === 'PATCH' && signed.has(request.url()) ? handle(route) : route.continue();
  });
}

test('a nanny publishes photos on her phone, and a failed upload loses nothing', async ({
  page,
  given,
  visit,
}) => {
  const { nanny } = await givenZoe(given);
  await page.setViewportSize(phone);
  await visit(nanny, '/mon-planning');
  await page
    .getByRole('navigation', { name: 'Raccourcis' })
    .getByRole('link', { name: 'Actualités' })
    .click();
  await expect(page.getByText('Aucune publication pour le moment')).toBeVisible();

  const unlucky = sample('rotated.jpg', 'peinture.jpg');
  const notes = { name: 'notes.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF') };
  await page.getByLabel('Votre message').fill('Atelier <b>peinture</b>');
  await pick(page, [unlucky, notes, sample('still.heic'), ...photos(5)]);
  await expect(dialog(page, 'Fichier non supporté')).toContainText('notes.pdf');
  await expectSound(page);
  await button(page, 'OK').click();
  await expect(page.getByRole('dialog')).toContainText(/le maximum est de 6.*5\.png/);
  await button(page, 'OK').click();
  await button(page, 'Retirer 4.png').click();
  await expect(page.getByText(/5\sfichiers sélectionnés/)).toBeVisible();

  await button(page, 'Publier').click();
  await expect(page.getByRole('alert')).toHaveText('Veuillez identifier les enfants.');
  await tick(page, 'Aucun enfant').check();
  await tick(page, /Zoé Lefèvre.*Photos autorisées/).check();
  await expect(tick(page, 'Aucun enfant')).not.toBeChecked();

  await intercept(page, unlucky, (route) => route.abort());
  await button(page, 'Publier').click();
  await expect(button(page, 'Envoi...')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText(/peinture\.jpg.*Impossible de joindre le serveur/);
  await expect(page.getByText('Envoyé', { exact: true })).toHaveCount(4);
  await expect(page.getByLabel('Votre message')).toHaveValue('Atelier <b>peinture</b>');
  await expectSound(page);
  expect((await nanny.read('/api/feed')).posts).toEqual([]);

  await page.unrouteAll();
  await page.getByRole('button', { name: "Réessayer l'envoi de peinture.jpg" }).click();
  await expect(page.getByText('Envoyé', { exact: true })).toHaveCount(5);
  await button(page, 'Publier').click();
  const card = page.getByRole('article');
  await expect(card).toContainText(/Hélène Roux.*Il y a.*Atelier <b>peinture<\/b>.*Avec Zoé Lefèvre.*\+1/);
  await expect(page.getByLabel('Votre message')).toHaveValue('');

  await button(card, 'Modifier la publication').click();
  const editor = dialog(page, 'Modifier la publication');
  await editor.getByLabel('Votre message').fill('Atelier gommettes');
  await button(editor, 'Retirer Photo 1 sur 5').click();
  await pick(page, photos(2), editor);
  await expectSound(page);
  await button(editor, 'Enregistrer').click();
  await expect(editor).toBeHidden();
  await expect(card).toContainText(/Atelier gommettes.*\+2/);
});

test('publishing again after a lost answer makes one post', async ({ page, given, visit }) => {
  const admin = await given.admin();
  await visit(admin, '/feed');
  await expect(page.getByText('Aucune publication pour le moment')).toBeVisible();
  await page.getByLabel('Votre message').fill('Sortie au parc');
  await page.route('/api/feed', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Publier').click();
  await button(dialog(page, 'Erreur réseau'), 'OK').click();
  await button(page, 'Publier').click();
  await expect(page.getByLabel('Votre message')).toHaveValue('');
  expect((await admin.read('/api/feed')).posts).toHaveLength(1);
});

test('a video is cancelled, sent again from another page, and played', async ({ page, given, visit }) => {
  const { nanny } = await givenZoe(given);
  const clip = sample('clip.webm');
  await visit(nanny, '/feed');
  await pick(page, [clip]);
  await tick(page, 'Aucun enfant').check();

  const gate = { open() {} };
  const opened = new Promise((resolve) => (gate.open = resolve));
  await intercept(page, clip, (route) => opened.then(() => route.continue()).catch(() => {}));
  await button(page, 'Publier').click();
  await expect(page.getByRole('progressbar', { name: 'Envoi de clip.webm' })).toBeVisible();
  await button(page, "Annuler l'envoi de clip.webm").click();
  await expect(page.getByRole('button', { name: /Annulé.*Réessayer/ })).toBeVisible();

  await button(page, 'Publier').click();
  const warning = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await warning).dismiss();
  await page.getByRole('link', { name: 'Enfants' }).click();
  gate.open();
  await expect(page.getByText('Publication envoyée.')).toBeVisible();

  await page.getByRole('link', { name: 'Actualités' }).click();
  await button(page, 'Vidéo 1 sur 1').click();
  const video = dialog(page, 'Visionneuse').getByLabel('Vidéo 1 sur 1');
  await expect
    .poll(() => video.evaluate(({ seekable }) => seekable.length && seekable.end(0)))
    .toBeGreaterThan(1);
  await expectSound(page);
  await page.goBack();
  await expect(dialog(page, 'Visionneuse')).toBeHidden();

  await page.route('**/api/feed/*/media/*', (route) =>
    route.fulfill({ contentType: 'video/webm', body: 'unknown' }),
  );
  await page.reload();
  await button(page, 'Vidéo 1 sur 1').click();
  await expect(page.getByRole('link', { name: 'Télécharger la vidéo' })).toHaveAttribute('href', /\/media\//);
});

test('a missing consent stops a post, and hides what is already published', async ({
  page,
  given,
  visit,
}) => {
  const { nanny, consent, post } = await givenZoe(given);
  await given.child({ name: 'Ilyès Benali', nannyIds: [nanny.id] });
  await post('Au parc', photos(1));
  await visit(nanny, '/feed');
  await pick(
    page,
    [sample('still.png', 'faux.png')].map((file) => ({ ...file, buffer: Buffer.from('<html>') })),
  );

  const refusal = dialog(page, 'Autorisation photo manquante');
  await tick(page, /Ilyès Benali.*Sans autorisation/).check();
  await expect(refusal.getByRole('listitem')).toContainText('Ilyès Benali');
  await expectSound(page);
  await button(refusal, 'OK').click();
  await expect(
    page.getByText('Impossible de publier: autorisation photo manquante pour Ilyès Benali.'),
  ).toBeVisible();
  await expect(button(page, 'Publier')).toBeDisabled();

  await tick(page, 'Aucun enfant').check();
  await button(page, 'Publier').click();
  await expect(dialog(page, 'Échec de la publication')).toContainText('faux.png');
  await button(page, 'OK').click();
  await button(page, 'Retirer faux.png').click();

  await pick(page, photos(1));
  await tick(page, 'Zoé Lefèvre').check();
  await consent(false);
  await button(page, 'Publier').click();
  await expect(refusal.getByRole('listitem')).toContainText('Zoé Lefèvre');
  await button(refusal, 'OK').click();
  await expect(button(page, 'Publier')).toBeDisabled();
  await expect(page.getByRole('article')).toContainText('Ces images restent privées');
});

test('a parent likes, comments and looks at the photos, in English', async ({ page, given, visit, site }) => {
  const { nanny, parent, post } = await givenZoe(given);
  await post('Painting', photos(5));
  await succeeded(nanny.post('/api/feed', { text: 'Closed on Monday' }));
  await page.context().addCookies([{ name: 'site_language', value: 'en', url: site.url }]);
  await visit(parent, '/feed');
  await expect(page.getByRole('article')).toHaveCount(2);
  await page.getByRole('radio', { name: 'Zoé' }).check();
  await page.reload();
  const card = page.getByRole('article');
  await expect(card).toContainText('Painting');
  await expect(button(card, 'Edit the post')).toBeHidden();
  await expectSound(page);

  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download (zip)' }).click();
  expect((await readFile(await (await saving).path())).toString('latin1', 0, 2)).toBe('PK');

  const like = button(card, 'Like');
  const likers = dialog(page, 'People who liked this');
  await like.hover();
  await page.mouse.down();
  await expect(likers).toContainText('No likes found');
  await page.mouse.up();
  await expectSound(page);
  await button(likers, 'Close').click();
  await expect(like).toHaveAttribute('aria-pressed', 'false');
  await like.click({ clickCount: 3 });
  await card.getByRole('button', { name: /1\slike/ }).click();
  await expect(likers).toContainText('Anaïs Lefèvre');
  await page.keyboard.press('Escape');

  await button(card, 'Comment').click();
  const comments = dialog(page, 'Comments');
  await expect(comments).toContainText('No comments yet');
  await comments.getByLabel('Your comment').fill('Lovly');
  await page.route('**/comment', (route) => route.abort(), { times: 1 });
  await button(comments, 'Send').click();
  await button(dialog(page, 'The comment could not be sent'), 'OK').click();
  await button(comments, 'Send').click();
  await button(comments, 'Edit the comment').click();
  const editor = dialog(page, 'Edit the comment');
  await editor.getByLabel('Your comment').fill(' ');
  await button(editor, 'Save').click();
  await expect(editor).toContainText('The comment cannot be empty');
  await expectSound(page);
  await editor.getByLabel('Your comment').fill('Lovely');
  await button(editor, 'Save').click();
  await expect(editor).toBeHidden();
  await expectSound(page);
  await button(comments, 'Close').click();
  await expect(card).toContainText(/1\scomment.*Anaïs Lefèvre Lovely/);

  const viewer = dialog(page, 'Viewer');
  await button(card, 'Photo 2 of 5').press('Enter');
  await expect(viewer).toContainText('2 / 5');
  await page.keyboard.press('ArrowRight');
  await expect(viewer).toContainText('3 / 5');
  await button(viewer, 'Rotate').press('Enter');
  await expect(viewer.getByAltText('Photo 3 of 5')).toHaveCSS('rotate', '90deg');
  await expectSound(page);
  await page.mouse.move(600, 400);
  await page.mouse.down();
  await page.mouse.move(670, 400);
  await page.mouse.up();
  await expect(viewer).toContainText('2 / 5');
  await page.keyboard.press('Escape');
  await expect(viewer).toBeHidden();
  await expect(button(card, 'Photo 2 of 5')).toBeFocused();
});

test('the director pages through the feed, and moderates', async ({ page, given, visit }) => {
  const [admin, parent] = [await given.admin(), await given.parent()];
  const advert = await succeeded(parent.post('/api/feed', { text: 'Vends poussette' }));
  await succeeded(parent.post(`/api/feed/${advert.id}/comment`, { text: 'Prix à débattre' }));
  for (let day = 1; day <= 20; day++) await succeeded(admin.post('/api/feed', { text: `Menu ${day}` }));
  await visit(admin, '/feed');
  const cards = page.getByRole('article');
  await expect(cards).toHaveCount(20);
  await cards.last().scrollIntoViewIfNeeded();
  await expect(cards).toHaveCount(21);

  await page.goto(`/feed?post=${advert.id}`);
  await cards.getByRole('button', { name: /1\scommentaire/ }).click();
  await button(page, 'Supprimer le commentaire').click();
  await expectSound(page);
  await button(dialog(page, 'Supprimer ce commentaire'), 'Supprimer').click();
  await expect(page.getByText("Aucun commentaire pour l'instant")).toBeVisible();
  await button(page, 'Fermer').click();

  await button(cards, 'Modifier la publication').click();
  await page.getByLabel('Votre message').fill('');
  await button(page, 'Enregistrer').click();
  await expect(page.getByText('Le post ne peut pas être vide')).toBeVisible();
  await button(page, 'Annuler').click();
  await button(cards, 'Supprimer la publication').click();
  await expectSound(page);
  await button(page, 'Supprimer').click();
  await expect(cards).toHaveCount(20);
  await page.goto(`/feed?post=${advert.id}`);
  await expect(page.getByText('Publication introuvable')).toBeVisible();
});
