import { expect, expectSound, phone, test } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';
import { frimousse } from '#test/support/command.ts';
import { password, uniqueEmail } from '#test/support/given.ts';

async function superAdmin(given, site) {
  const email = uniqueEmail('operator');
  const { stdout } = await frimousse(['admin', email], { DATA_DIR: site.dataFolder }).ended;
  await succeeded(
    given.visitor().post('/api/auth/reset', { token: /token=(\S+)/.exec(stdout)[1], password }),
  );
  return given.signIn(email);
}

test('a visitor’s review is flagged, approved, shown, withdrawn and deleted', async ({
  page,
  given,
  site,
  visit,
}) => {
  const moderator = await superAdmin(given, site);
  async function leaveReview(content, confirmation) {
    await page.getByRole('radio', { name: '4 sur 5' }).check();
    await page.getByLabel('Votre avis', { exact: true }).fill(content);
    await page.getByRole('button', { name: 'Envoyer mon avis' }).click();
    await expect(page.getByText(confirmation)).toBeVisible();
  }
  async function openLanding() {
    await page.goto('/');
    await page.getByRole('heading', { level: 2, name: /avis/i }).scrollIntoViewIfNeeded();
  }

  await openLanding();
  await expect(page.getByText("Aucun avis n'est encore publié")).toBeVisible();
  await leaveReview('<b>Très</b> pratique', 'Il sera publié dans les prochains jours.');

  await page.clock.install();
  await visit(moderator, '/admin/reviews');
  const review = page.getByRole('article', { name: 'Anonyme' });
  await expect(review).toContainText('4/5');
  await expect(page.getByRole('link', { name: 'Avis 1 en attente' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Structures' }), 'the longest menu fits').toBeInViewport({
    ratio: 1,
  });
  await review.getByRole('button', { name: 'Approuver' }).click();
  await expect(page.getByText('Avis approuvé.')).toBeVisible();

  await succeeded(given.visitor().post('/api/reviews', { authorName: 'Inès', content: 'Bof', rating: 1 }));
  await expect(async () => {
    await page.clock.fastForward(30_000);
    await expect(page.getByText('1 nouvel(s) avis en attente')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await page.getByRole('button', { name: 'Voir', exact: true }).click();
  await expect(page.getByRole('article')).toHaveText([/Inès/]);
  await expectSound(page);
  await page.getByRole('button', { name: 'Supprimer' }).click();
  await page
    .getByRole('dialog', { name: 'Supprimer cet avis' })
    .getByRole('button', { name: 'Supprimer' })
    .click();
  await expect(page.getByText('Avis supprimé.')).toBeVisible();

  await page.setViewportSize(phone);
  await openLanding();
  await leaveReview('Merci à tous', 'Votre avis a bien été publié.');
  const carousel = page.getByRole('region', { name: 'Derniers avis' });
  await expect(carousel).toContainText('Merci à tous');
  await expect(page.getByText('2 avis publiés')).toBeVisible();
  await carousel.getByRole('button', { name: 'Avis suivant' }).click();
  await expect(carousel).toContainText('<b>Très</b> pratique');
  await expectSound(page);

  // Reviews belong to the server, which other stories share.
  await page.goto('/admin/reviews?status=approved');
  for (const left of [1, 0]) {
    await page.getByRole('button', { name: 'Rejeter' }).first().click();
    // The toast comes first, and may be gone by the time that the list has been fetched again.
    await expect(page.getByText('Avis retiré.')).toBeVisible();
    await expect(page.getByRole('article')).toHaveCount(left);
  }
});
