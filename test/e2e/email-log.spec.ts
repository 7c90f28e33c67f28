import { readFile } from 'node:fs/promises';
import { firstDayOf } from '#contract/days.ts';
import { test as base, expect, expectSound, lastMonth, phone } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';
import { uniqueEmail } from '#test/support/given.ts';
import { startMailServer } from '#test/support/mail-server.ts';

const withMail = base.extend({
  mailServer: [
    async ({}, use) => {
      const mailServer = await startMailServer();
      await use(mailServer);
      await mailServer.stop();
    },
    { scope: 'worker' },
  ],
  settings: [
    ({ mailServer }, use) => use({ SMTP_URL: mailServer.url, MAIL_FROM: 'Frimousse <mail@example.org>' }),
    { scope: 'worker' },
  ],
});

const lines = (page) => page.getByRole('list', { name: 'E-mails' }).getByRole('listitem');

async function downloadFrom(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFile(await download.path(), 'utf8');
}

withMail(
  'a director closes a month, finds the invoice in the log and resends it',
  async ({ page, given, visit, mailServer }) => {
    const parent = await given.parent({ name: '<b>Zoé</b> Roy' });
    await given.plan(await given.child({ parentId: parent.id }), await given.nanny(), [
      firstDayOf(lastMonth),
    ]);
    const invoices = () => mailServer.received.filter(({ attachments }) => attachments.length > 0).length;

    await visit(await given.admin(), `/payment-history?month=${lastMonth}`);
    await page.getByRole('button', { name: 'Clôturer le mois' }).click();
    await expect(page.getByRole('dialog')).toContainText('Chaque famille recevra sa facture par e-mail');
    await page.getByRole('button', { name: 'Émettre les factures' }).click();
    await expect.poll(invoices).toBe(1);

    await page.goto('/admin/emaillogs');
    await page.getByRole('searchbox').fill('facture zoe');
    await expect(lines(page)).toHaveText([/Envoyé.*Votre facture.*<b>Zoé<\/b> Roy/]);
    await expectSound(page);
    await expect(page.getByRole('link', { name: /Voir la facture F-/ })).toHaveAttribute(
      'href',
      /inline=true/,
    );
    expect(await downloadFrom(page, page.getByRole('button', { name: /Télécharger la facture/ }))).toMatch(
      /^%PDF/,
    );
    expect(await downloadFrom(page, page.getByRole('button', { name: 'Exporter en CSV' }))).toContain(
      parent.email,
    );

    mailServer.isDown = true;
    await page.getByRole('button', { name: 'Renvoyer' }).click();
    await expect(lines(page).first()).toContainText(/Erreur.*421/);
    mailServer.isDown = false;
    await page.getByLabel('Statut').selectOption('error');
    await page.reload();
    await page.getByRole('button', { name: 'Renvoyer' }).click();
    await expect(page.getByText(`E-mail renvoyé à ${parent.email}.`)).toBeVisible();
    expect(invoices()).toBe(2);
    await page.getByRole('button', { name: 'Effacer les filtres' }).click();
    await expect(lines(page)).toHaveCount(4);
  },
);

base(
  'without a mail server the log says so, in English, on a phone',
  async ({ page, given, visit, site }) => {
    const admin = await given.admin();
    for (let count = 0; count < 21; count += 1) {
      await succeeded(admin.post('/api/parent', { name: 'Sofia Benali', email: uniqueEmail() }));
    }
    await page.setViewportSize(phone);
    await page.context().addCookies([{ name: 'site_language', value: 'en', url: site.url }]);
    await visit(admin, '/admin/emaillogs');
    await expect(page.getByText('a “Pending” message has not been sent')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Resend' })).toHaveCount(0);
    await page.getByRole('button', { name: 'Next page' }).click();
    await expect(lines(page)).toHaveCount(1);
    await expectSound(page);
  },
);

base('the demo says why its log is empty, and only admins see one', async ({ page }) => {
  for (const [role, sentence] of [
    ['director', "La démonstration n'envoie aucun e-mail"],
    ['nanny', 'réservé aux administrateurs'],
    ['parent', 'réservé aux administrateurs'],
  ]) {
    await page.request.post('/api/demo/enter', { data: { role }, timeout: 120_000 });
    await page.goto('/admin/emaillogs');
    await expect(page.getByText(sentence)).toBeVisible();
    await expectSound(page);
  }
});
