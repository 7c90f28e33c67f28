import { desc, eq } from 'drizzle-orm';
import { addMonthsToDay, firstDay, type Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import { spacedIban } from '#contract/features/identity/centers/rules.ts';
import type * as api from '#contract/features/money/bank/endpoints.ts';
import { sum, toEuros, type Cents } from '#contract/money.ts';
import { compareNames, joinName } from '#contract/names.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { holdAccounts } from '#server/features/money/billing/account-queries.ts';
import { french, money } from '#server/features/money/billing/letters.ts';
import { loadParentsById } from '#server/features/people/index.ts';
import { only } from '#server/platform/db/sql.ts';
import { drawFigures, drawParagraph, renderLetter } from '#server/platform/pdf-letter.ts';
import { drawTable } from '#server/platform/pdf-table.ts';
import { printable } from '#server/platform/pdf.ts';
import type { Scope } from '#server/platform/scope.ts';
import { loadReceipts, withStanding } from './books.ts';
import { notForOneSlip } from './messages.ts';
import { bankLines, slips } from './tables.ts';

type Row = typeof slips.$inferSelect;

const present = (row: Row, standing: { amount: Cents }[]): api.Slip => ({
  ...row,
  count: standing.length,
  total: toEuros(sum(standing.map(({ amount }) => amount))),
});

async function findReceipts(scope: Scope, from: Day) {
  const rows = (await loadReceipts(scope, from, scope.today)).flatMap(({ method, ...row }) =>
    method === 'cheque' || method === 'cesu' ? { ...row, method } : [],
  );
  const payerIds = rows.map(({ parentId }) => parentId);
  const payers = await loadParentsById(scope.tx, payerIds);
  const names = new Map(payers.map((payer) => [payer.id, joinName(payer)]));
  return rows
    .map((row) => ({ ...row, date: row.paidOn, name: names.get(row.parentId) ?? '' }))
    .toSorted((a, b) => a.date.localeCompare(b.date) || compareNames(a.name, b.name));
}

/** The receipts that are on no slip, and that the bank has not already credited. */
async function findWaiting(scope: Scope) {
  const { tx, today } = scope;
  const credited = (await tx.select({ id: bankLines.recordId }).from(bankLines)).map(({ id }) => id);
  const gone = new Set([
    ...credited,
    ...(await tx.select().from(slips)).flatMap(({ receiptIds }) => receiptIds),
  ]);
  return (await findReceipts(scope, addMonthsToDay(today, -3))).filter(({ id }) => !gone.has(id));
}

export async function findSlips(scope: Scope) {
  const rows = await scope.tx.select().from(slips).orderBy(desc(slips.createdAt)).limit(12);
  return {
    waiting: (await findWaiting(scope)).map((it) => ({ ...it, amount: toEuros(it.amount) })),
    slips: (await withStanding(scope, rows)).map(({ standing, ...row }) => present(row, standing)),
  };
}

export async function createSlip(
  scope: Scope,
  { receiptIds }: Input<typeof api.createSlip>,
): Promise<api.Slip> {
  const { tx, today, now } = scope;
  await holdAccounts(tx);
  const chosen = (await findWaiting(scope)).filter(({ id }) => receiptIds.includes(id));
  const method = chosen[0]?.method;
  if (!method || chosen.length < new Set(receiptIds).size || chosen.some((it) => it.method !== method))
    throw notForOneSlip();
  const row = {
    date: today,
    method,
    total: sum(chosen.map(({ amount }) => amount)),
    receiptIds: chosen.map(({ id }) => id),
    createdAt: now,
  };
  return present(only(await tx.insert(slips).values(row).returning()), chosen);
}

/** A cheque that was voided since is left out, and so is its amount. */
export async function prepareSlip(scope: Scope, { id }: { id: string }) {
  const { date, method, receiptIds, createdAt } = only(
    await scope.tx.select().from(slips).where(eq(slips.id, id)),
  );
  const lines = (await findReceipts(scope, firstDay)).filter((it) => receiptIds.includes(it.id));
  const from = await loadSettings(scope.tx);
  const letter = {
    title: 'Bordereau de remise',
    subtitle: `${method === 'cesu' ? 'CESU' : 'Chèques'}, ${french.longDate(date)}`,
    from,
    today: date,
    now: createdAt,
  };
  return async () => ({
    name: `bordereau-${date}.pdf`,
    content: await renderLetter(letter, (pdf) => {
      if (from.iban) drawParagraph(pdf, `Compte à créditer : ${spacedIban(from.iban)}`);
      const rows = lines.map(({ name, reference, amount }) => ({
        cells: [printable(pdf, name).text, printable(pdf, reference ?? '').text, money(amount)],
      }));
      drawTable(
        pdf,
        [{ title: 'Émetteur' }, { title: 'Numéro', width: 140 }, { title: 'Montant', width: 90 }],
        rows,
      );
      pdf.y += 14;
      drawFigures(
        pdf,
        ['Total', money(sum(lines.map(({ amount }) => amount)))],
        [['Nombre', String(lines.length)]],
      );
    }),
  });
}
