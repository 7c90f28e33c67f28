import { isFinished, type Month } from '#contract/days.ts';
import type { HeldBack } from '#contract/features/billing/endpoints.ts';
import { toEuros } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { amountOf } from '#server/features/tariffs/child-month.ts';
import { openStaysOf } from '#server/features/tariffs/hourly.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { issue } from './issuing.ts';
import { loadLedger, type Ledger, type PayerMonth } from './ledger.ts';
import { monthNotFinished } from './messages.ts';
import { isBillable, isOverDiscounted, overbilledChildren, statementId } from './rules.ts';
import { settledMonths } from './tables.ts';

interface Manner {
  /** An admin has seen the review, and may close despite a missing departure or income. Nobody has otherwise. */
  isAutomatic?: boolean;
}

/** Sorts a month's drafts into those that can be issued and those that need an admin first. */
export function triage(ledger: Ledger, { isAutomatic }: Manner = {}) {
  const { statements, charges, withoutPayer, withoutIncome } = ledger;
  const overbilled = overbilledChildren(
    statements.map(({ content }) => content),
    charges,
  );
  function obstacleTo({ draft }: PayerMonth): HeldBack['reason'] | undefined {
    const contracts = draft.children.flatMap(({ hourly = [] }) => hourly);
    if (isAutomatic && openStaysOf(contracts).length > 0) return 'missing_departure';
    if (!isBillable(draft)) return undefined;
    if (isAutomatic && contracts.some(({ contractId }) => withoutIncome.has(contractId)))
      return 'unknown_income';
    if (draft.children.some(({ childId }) => overbilled.has(childId))) return 'invoiced_to_another_guardian';
    return isOverDiscounted(draft) ? 'negative_total' : undefined;
  }

  const ready: PayerMonth[] = [];
  const heldBack: HeldBack[] = withoutPayer.map((charge) => ({
    reason: 'no_payer',
    childId: charge.childId,
    name: charge.childName,
    amount: toEuros(amountOf(charge)),
  }));

  for (const statement of statements) {
    const { id, payer, draft, invoice, total } = statement;
    if (invoice || payer.erasedAt) continue;
    const reason = obstacleTo(statement);
    if (reason) heldBack.push({ reason, recordId: id, name: joinName(payer), amount: toEuros(total) });
    else if (isBillable(draft)) ready.push(statement);
  }
  return { ready, heldBack };
}

export async function close(scope: Scope, month: Month, manner?: Manner) {
  const { tx, today } = scope;
  if (!isFinished(month, today)) throw monthNotFinished(month);
  // Taken before anything is read: a second closing waits here, then finds these invoices issued.
  await takeTurn(tx, 'invoices');
  await tx.insert(settledMonths).values({ month }).onConflictDoNothing();

  const { ready, heldBack } = triage(await loadLedger(tx, month), manner);
  const issued = (await issue(scope, ready)).map((row) => ({
    recordId: statementId(row),
    invoiceNumber: row.number,
    total: toEuros(row.total),
  }));
  return { issued, heldBack };
}
