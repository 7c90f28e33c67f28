import { isNotNull } from 'drizzle-orm';
import type { BankStatement } from '#contract/features/money/bank/endpoints.ts';
import { returnReasons } from '#contract/features/money/debits/rules.ts';
import { cents, toEuros } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { loadDebits } from '#server/features/money/debits/queries.ts';
import { bankReference } from '#server/features/money/debits/sepa.ts';
import { debitRuns } from '#server/features/money/debits/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { tellsOfReturn, wordsIn } from './labels.ts';
import type { Movement } from './reading/cells.ts';

type Sent = Awaited<ReturnType<typeof loadDebits>>;

/** By its reference, or else the latest of that amount from the one payer whom the label names. */
function debitOf({ date, amount, label, returned }: Movement, sent: Sent) {
  const cited = sent.find(({ debit }) => (returned?.reference ?? label).includes(bankReference(debit.id)));
  if (cited) return cited;
  const words = wordsIn(label);
  const fitting = sent.filter(
    ({ debit, run, mandate, payer }) =>
      debit.amount === -amount &&
      run.collectOn <= date &&
      (label.includes(mandate.rum) || wordsIn(joinName(payer)).every((word) => words.includes(word))),
  );
  return new Set(fitting.map(({ payer }) => payer.id)).size === 1
    ? fitting.toSorted((a, b) => a.run.collectOn.localeCompare(b.run.collectOn)).at(-1)
    : undefined;
}

/** The money that a statement says went back, less the debits that are already recorded as returned. */
export async function findReturns(
  scope: Scope,
  movements: Movement[],
): Promise<Pick<BankStatement, 'returns' | 'otherReturns'>> {
  const told = movements.filter(
    ({ returned, amount, label }) => amount < 0 && (returned ?? tellsOfReturn(label)),
  );
  const sent = told.length > 0 ? await loadDebits(scope, isNotNull(debitRuns.sentAt)) : [];
  const placed = told.map((movement) => ({ movement, row: debitOf(movement, sent) }));
  return {
    returns: [...new Map(placed.map((it) => [it.row, it.movement]))].flatMap(
      ([row, { date, label, returned }]) =>
        row && !row.debit.returnedOn
          ? {
              debitId: row.debit.id,
              name: joinName(row.payer),
              date,
              amount: toEuros(row.debit.amount),
              reason:
                returnReasons.find((code) => (returned?.reason ?? label).split(/\W/).includes(code)) ??
                'MS03',
            }
          : [],
    ),
    otherReturns: placed
      .filter(({ row }) => !row)
      .map(({ movement: { date, amount, label } }) => ({ date, label, amount: toEuros(cents(-amount)) })),
  };
}
