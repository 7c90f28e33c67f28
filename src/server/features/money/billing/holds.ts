import type { HoldReason } from '#contract/features/money/billing/endpoints.ts';
import type { Settings } from '#server/features/identity/index.ts';
import type { Billed } from '#server/features/money/tariffs/child-month.ts';
import { openStaysOf } from '#server/features/money/tariffs/hourly.ts';
import { instalmentMonths } from '#server/features/money/tariffs/instalments.ts';
import type { StatementContent } from './document.ts';
import type { Ledger, LedgerOf, PayerMonth } from './ledger.ts';
import {
  contractsOn,
  correctedTogether,
  isBillable,
  isOverDiscounted,
  isStale,
  settlementsOn,
} from './rules.ts';

/* What keeps a statement from being invoiced. */

export const openDaysOf = ({ sharedDays }: Ledger) =>
  sharedDays.filter(({ payerId }) => payerId === undefined);

export function waitsForDay(ledger: Ledger, { payer }: PayerMonth): boolean {
  return openDaysOf(ledger).some(({ payerIds }) => payerIds.includes(payer.id));
}

/** What the prices of a draft's contracts rest on. */
export function groundsOf({ grounds }: Ledger, draft: StatementContent) {
  return contractsOn(draft).flatMap(
    ({ contractId, lines }) => (lines.length > 0 && grounds.get(contractId)) || [],
  );
}

export function usesDefaultRate({ hasRateOn }: Ledger, { children }: StatementContent): boolean {
  return children.some(({ lines }) => lines.some(({ days }) => !days.every(hasRateOn)));
}

/** Whether every instalment of a contract in that month is on an invoice that agrees with the facts. */
function isInvoicedRight(ledger: Ledger, contractId: string, correctedIds: ReadonlySet<string>): boolean {
  const hasIt = ({ hourly = [] }: Billed) => hourly.some((it) => it.contractId === contractId);
  const isBeyondMending = (statement: PayerMonth) =>
    statement.payer.erasedAt !== null ||
    (isStale(statement) &&
      correctedTogether(statement, ledger.statements).some(({ payer }) => payer.erasedAt));
  if (ledger.withoutPayer.some(hasIt)) return false;
  return ledger.statements
    .filter((statement) => !correctedIds.has(statement.id) && !isBeyondMending(statement))
    .filter(({ draft, content }) => [...draft.children, ...content.children].some(hasIt))
    .every((statement) => (statement.invoice ? !isStale(statement) : !isBillable(statement.draft)));
}

/** A settlement takes off the contract's instalments, so it waits until those are what was really invoiced. */
async function restsOnWrongMonths(
  ledgerOf: LedgerOf,
  { month, draft }: PayerMonth,
  correctedIds: ReadonlySet<string>,
): Promise<boolean> {
  const { grounds } = await ledgerOf(month);
  for (const { contract } of settlementsOn(draft).flatMap(
    ({ contractId }) => grounds.get(contractId) ?? [],
  )) {
    const first = await ledgerOf.firstBilledMonth();
    for (const earlier of instalmentMonths(contract).filter((it) => it >= first)) {
      if (!isInvoicedRight(await ledgerOf(earlier), contract.id, correctedIds)) return true;
    }
  }
  return false;
}

/** What no closing or correction passes over. `correctedIds` are the statements that are corrected in the same act. */
export async function holdOn(
  ledgerOf: LedgerOf,
  statement: PayerMonth,
  correctedIds: ReadonlySet<string> = new Set(),
) {
  const ledger = await ledgerOf(statement.month);
  if (statement.payer.erasedAt) return 'payer_erased';
  if (waitsForDay(ledger, statement)) return 'shared_day';
  if (groundsOf(ledger, statement.draft).some(({ income }) => income === 'undeclared'))
    return 'unknown_income';
  if (isOverDiscounted(statement.draft)) return 'negative_total';
  return (await restsOnWrongMonths(ledgerOf, statement, correctedIds)) ? 'earlier_months' : undefined;
}

export function missingDetails({ siret, hasNoSiret, address }: Settings) {
  return [
    ...(siret || hasNoSiret ? [] : ['missing_siret' as const]),
    ...(address ? [] : ['missing_address' as const]),
  ];
}

/** What an admin who has read the review may close with, and automatic closing never does. */
export function guessesIn(ledger: Ledger, { draft }: PayerMonth, settings: Settings): HoldReason[] {
  const guesses: HoldReason[] = openStaysOf(contractsOn(draft)).length > 0 ? ['missing_departure'] : [];
  if (!isBillable(draft)) return guesses;
  if (usesDefaultRate(ledger, draft)) guesses.push('default_rate');
  if (groundsOf(ledger, draft).some(({ isScaleMissing }) => isScaleMissing))
    guesses.push('missing_psu_scale');
  return [...guesses, ...missingDetails(settings)];
}
