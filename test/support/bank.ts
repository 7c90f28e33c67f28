import { parse } from 'csv-parse/sync';
import { succeeded } from './client.ts';
import { formWith } from './files.ts';

export const creditor = { iban: 'FR7630006000011234567890189', ics: 'FR72ZZZ123456' };
export const ibans = ['FR1420041010050500013M02606', 'DE89370400440532013000', 'BE68539007547034'];

export const giveMandate = (admin, payer, more) =>
  succeeded(
    admin.post('/api/mandates', { parentId: payer.id, iban: ibans[0], signedOn: '2026-09-01', ...more }),
  );

/** A statement as a French bank's CSV, from rows of a day, a label and an amount. */
export const statementOf = (...rows) =>
  ['Date;Libellé;Montant', ...rows.map((row) => row.join(';'))].join('\r\n');

export const dropStatement = (admin, content) =>
  admin.post('/api/bank-statements', formWith('file', content, { name: 'releve.csv' }));

/** Confirms lines as they were proposed, unless `changes` say otherwise. */
export const confirm = (admin, lines, changes) =>
  admin.post('/api/bank-statements/confirmations', {
    lines: lines.map(({ key, date, amount, label, parentId, proposal }) => ({
      key,
      date,
      amount,
      label,
      parentId: parentId ?? undefined,
      outcome: proposal?.outcome,
      months: proposal?.months,
      recordId: proposal?.recordId,
      ...changes,
    })),
  });

/** Each account's debits less its credits, in cents. It throws if a document's two sides differ. */
export async function trialBalance(admin, to = '2027-12-31') {
  const rows = parse((await admin.get(`/api/journals/csv?from=2000-01-01&to=${to}`)).bytes, {
    bom: true,
    delimiter: ';',
  }).slice(1);
  const byAccount = {};
  const byPiece = {};
  for (const [, , piece, account, , ...sides] of rows) {
    const [debit, credit] = sides.map((cell) => Math.round(Number(cell.replace(',', '.')) * 100));
    byAccount[account] = (byAccount[account] ?? 0) + debit - credit;
    byPiece[piece] = (byPiece[piece] ?? 0) + debit - credit;
  }
  if (Object.values(byPiece).some(Boolean)) throw new Error(`Unbalanced: ${JSON.stringify(byPiece)}`);
  return byAccount;
}

/** Payers whose November, not yet closed, costs 50 € for each of their days. */
export async function owingFamilies(given, ...families) {
  const admin = await given.admin();
  const nanny = await given.nanny();
  await given.settings({ ...creditor, dailyRate: 50, dailyRateFrom: '2026-01-01' });
  const payers = [];
  for (const [name, ...days] of families) {
    const payer = await given.parent({ name });
    payer.child = await given.child({
      name: `Enfant ${name.split(' ').at(-1)}`,
      parentId: payer.id,
      nannyIds: [nanny.id],
    });
    await given.plan(payer.child, nanny, days);
    payers.push(payer);
  }
  const close = (month = 11) => succeeded(admin.post(`/api/payment-history/2026/${month}/close`));
  const balanceOf = async ({ id }) => (await admin.read(`/api/parent/${id}/account`)).balance;
  return { admin, nanny, payers, close, balanceOf };
}
