import { readFile } from 'node:fs/promises';
import { firstDayOf, lastDayOf, monthNumberOf, yearOf } from '#contract/days.ts';
import { formatIn } from '#contract/format.ts';
import { expect, expectSound, lastMonth, phone, test, today } from '#test/support/browser.ts';
import { succeeded } from '#test/support/client.ts';
import { password, uniqueEmail, workdaysOf } from '#test/support/given.ts';
import { textOfPdf } from '#test/support/pdf.ts';

const french = formatIn('fr');

async function fill(place, values) {
  for (const [label, value] of Object.entries(values))
    await place.getByLabel(label, { exact: true }).fill(value);
}

/** Opens a dialog from its button, lets `edit` fill it in, and sends it. */
async function inDialog(page, opener, edit) {
  await page.getByRole('button', { name: opener }).first().click();
  const dialog = page.getByRole('dialog');
  await edit(dialog);
  await dialog.locator('button[type=submit]').click();
  await expect(dialog).toBeHidden();
}

async function downloadedInvoice(page, card, label = 'Télécharger la facture') {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    card.getByRole('button', { name: label }).click(),
  ]);
  return { name: download.suggestedFilename(), text: await textOfPdf(await readFile(await download.path())) };
}

test('a director registers a centre, plans last month, closes it and downloads a correct invoice', async ({
  page,
}) => {
  const go = (name) =>
    page.getByRole('navigation', { name: 'Navigation principale' }).getByRole('link', { name }).click();
  const withPassword = (email) => ({
    'Adresse e-mail': uniqueEmail(email),
    'Mot de passe': password,
    'Confirmation du mot de passe': password,
  });

  await test.step('register', async () => {
    await page.goto('/register');
    await fill(page, {
      'Votre nom': 'Claire Fontaine',
      ...withPassword('claire'),
      'Nom de la structure': 'les Lucioles',
    });
    await fill(page, { Adresse: '12 rue des Lucioles', 'Code postal': '13001', Ville: 'Marseille' });
    await expectSound(page);
    await page.getByRole('button', { name: 'Créer mon compte' }).click();
    await expect(page).toHaveURL('/');
    await page.getByRole('dialog', { name: 'Votre structure est créée' }).getByRole('link').click();
    await expect(page.getByRole('complementary')).toContainText('Les Lucioles');
    await page.request.put('/api/holidays/region', { data: { region: 'none' } });
  });

  await test.step('set the SIRET and the daily rate', async () => {
    await page.goto('/settings?tab=center');
    await inDialog(page, "Modifier l'identité", (dialog) => fill(dialog, { SIRET: '123 456 789 00012' }));
    await inDialog(page, 'Nouveau tarif', (dialog) =>
      fill(dialog, { 'Prix par jour': '4,15', 'À partir du': firstDayOf(lastMonth) }),
    );
    await inDialog(page, 'Modifier les cotisations et les factures', async (dialog) => {
      await fill(dialog, { IBAN: 'FR14 2004 1010 0505 0001 3M02 607' });
      await dialog.getByRole('button', { name: 'Enregistrer' }).click();
      await expect(dialog).toContainText("Cet IBAN n'est pas valide");
      await fill(dialog, { IBAN: 'FR14 2004 1010 0505 0001 3M02 606' });
      await dialog.getByLabel('Clôture automatique').selectOption('Jamais');
    });
    await expect(page.getByRole('region', { name: 'Cotisations et factures' })).toContainText('Jamais');
  });

  await test.step('add a nanny, two parents and their child', async () => {
    await go('Nounous');
    await inDialog(page, 'Ajouter une nounou', (dialog) =>
      fill(dialog, { Nom: 'Hélène Roux', "Années d'expérience": '12', ...withPassword('helene') }),
    );
    await go('Parents');
    for (const [Prénom, Nom] of [
      ['Anaïs', "Lefèvre-N'Diaye"],
      ['Linh', 'Nguyễn'],
    ]) {
      await inDialog(page, 'Ajouter un parent', (dialog) =>
        fill(dialog, { Prénom, Nom, ...withPassword('parent'), Adresse: `1 rue ${Prénom}` }),
      );
    }
    await go('Enfants');
    await inDialog(page, 'Ajouter un enfant', async (dialog) => {
      await fill(dialog, {
        "Nom de l'enfant": 'Zoé Lefèvre',
        'Date de naissance': `${yearOf(today) - 2}-02-10`,
      });
      await dialog.getByLabel('Fille').check();
      await dialog.getByLabel('Hélène Roux').check();
      for (const [index, typed] of ['anais', 'nguyen'].entries()) {
        if (index > 0) await dialog.getByRole('button', { name: 'Ajouter un parent' }).click();
        await dialog.getByLabel('Nom du parent').last().fill(typed);
        await dialog.getByText(index > 0 ? 'Linh Nguyễn' : "Anaïs Lefèvre-N'Diaye").click();
      }
      await dialog.getByRole('button', { name: 'Parts égales' }).click();
    });
  });

  await test.step('plan the first, the tenth and the last day of last month', async () => {
    await go('Accueil');
    await page.getByRole('button', { name: 'Mois précédent' }).click();
    for (const day of [firstDayOf(lastMonth), `${lastMonth}-10`, lastDayOf(lastMonth)]) {
      await inDialog(page, `Planifier un enfant, ${french.day(day)}`, (dialog) =>
        dialog.getByLabel('Enfant', { exact: true }).selectOption('Zoé Lefèvre'),
      );
    }
  });

  await test.step('see the amounts, and close the month', async () => {
    await go('Paiements');
    await expect(page.getByText('Rien à facturer ce mois-ci')).toBeVisible();
    await page.getByRole('button', { name: 'Mois précédent' }).click();
    await expect(page.getByRole('article', { name: 'Anaïs' })).toContainText('6,23 €');
    await expect(page.getByRole('article', { name: 'Linh' })).toContainText('6,22 €');
    await inDialog(page, 'Clôturer le mois', async (dialog) => {
      await expect(dialog).toContainText('2 factures pour un total de 12,45 €.');
      await expectSound(page);
    });
    await expect(page.getByRole('button', { name: 'Clôturer le mois' })).toBeHidden();
    await expect(page.locator('main:focus-within')).toBeAttached();
    await expectSound(page);
  });

  const { name, text } = await downloadedInvoice(page, page.getByRole('article', { name: 'Linh' }));
  expect(name).toBe(`facture-${lastMonth}-Nguyễn.pdf`);
  for (const expected of [
    `N° F-${yearOf(today)}-0002`,
    `Période du ${french.date(firstDayOf(lastMonth))} au ${french.date(lastDayOf(lastMonth))}`,
    '12 rue des Lucioles 13001 Marseille SIRET 123 456 789 00012',
    'Linh Nguyễn 1 rue Linh',
    'Accueil de Zoé Lefèvre 3 jours 4,15 € 12,45 €',
    'Votre part : 50 % de 12,45 € 6,22 €',
    'Total à payer 6,22 €',
    'IBAN FR14 2004 1010 0505 0001 3M02 606',
  ]) {
    expect(text).toContain(expected);
  }
});

test('the director takes payments and corrects an invoice, and the parent finds it on a phone, in English', async ({
  page,
  given,
  visit,
}) => {
  const [admin, parent] = [await given.admin(), await given.parent()];
  await given.settings({ dailyRate: 4.15, dailyRateFrom: firstDayOf(lastMonth) });
  await given.plan(
    await given.child({ parentId: parent.id }),
    await given.nanny(),
    workdaysOf(lastMonth).slice(0, 17),
  );
  const card = page.getByRole('article', { name: parent.name });
  const dialog = (name) => page.getByRole('dialog', { name });
  const press = (name, place = page) => place.getByRole('button', { name, exact: true }).first().click();
  async function acknowledge(message) {
    await expect(dialog('Information')).toContainText(message);
    await press('OK');
  }

  await test.step('a failed load, then the refusals of a download', async () => {
    const list = `**/api/payment-history/${yearOf(lastMonth)}/${monthNumberOf(lastMonth)}`;
    await page.route(list, (route) => route.fulfill({ status: 418, body: 'Maintenance' }), { times: 1 });
    await visit(admin, `/payment-history?month=${lastMonth}`);
    await expect(page.getByRole('alert')).toContainText(/418.*Maintenance/);
    await press('Réessayer');
    await press('Télécharger la facture');
    await acknowledge("Choisissez d'abord un parent");
    await page.getByLabel('Parent', { exact: true }).selectOption(parent.name);
    await press('Télécharger la facture');
    await acknowledge("La facture n'est pas encore disponible");
    await succeeded(admin.post(`/api/payment-history/${lastMonth.replace('-', '/')}/close`));
    await page.reload();
  });

  await test.step('the toggle moves at once, and back when the call fails', async () => {
    let held;
    await page.route('**/paid', (route) => void (held = route), { times: 1 });
    await card.getByRole('switch').click();
    await expect(card.getByText('À régler')).toBeHidden();
    await expect.poll(() => held).toBeDefined();
    await held.abort();
    await acknowledge('Erreur lors de la mise à jour du statut de paiement.');
    await expect(card.getByRole('switch')).not.toBeChecked();
  });

  await test.step('a part payment, a discount and its correction', async () => {
    await press('Détail');
    await press('Enregistrer un règlement');
    await fill(dialog('Enregistrer un règlement'), { Montant: '30' });
    await page.getByLabel('Chèque').check();
    await press('Enregistrer');
    await press('Ajouter une ligne');
    await fill(dialog('Ajouter une ligne'), { Montant: '0,55', Motif: 'Geste' });
    await press('Enregistrer');
    await press('Enregistrer quand même');
    await press('Corriger la facture');
    await expect(dialog('Corriger la facture')).toContainText('Reste à payer : 40,00 €');
    await press('Émettre la correction');
    await expect(dialog(parent.name)).toContainText(`Avoir A-${yearOf(today)}-0001`);
    await expectSound(page);
    await page.keyboard.press('Escape');
  });

  await test.step('the exports, the chart and the balances', async () => {
    for (const [name, file] of [
      ['Exporter en CSV', `payment-history-${lastMonth}.csv`],
      ['Tous les PDF', `factures-${lastMonth}.zip`],
    ]) {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('button', { name }).click(),
      ]);
      expect(download.suggestedFilename()).toBe(file);
    }
    await press('Suivi et relances');
    await expect(page.getByRole('img', { name: /70,00.€ facturés, 30,00.€ encaissés/ })).toBeVisible();
    await expectSound(page);
    await page.getByRole('listitem', { name: parent.name }).getByRole('link').last().click();
    await Promise.all([page.waitForResponse('**/paid'), card.getByRole('switch').click()]);
  });

  await page.setViewportSize(phone);
  await page.evaluate(() => localStorage.setItem('site_language', 'en'));
  await visit(parent, `/payment-history?month=${lastMonth}`);
  await expect(card).toContainText('17 days × €4.15');
  await expect(card).toContainText('Paid');
  await expect(card.getByRole('switch')).toHaveCount(0);
  await expectSound(page);
  expect((await downloadedInvoice(page, card, 'Download the invoice')).text).toContain(
    'Total de la facture 70,00 €',
  );
});
