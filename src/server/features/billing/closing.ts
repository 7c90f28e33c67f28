import { isFinished, type Month } from '#contract/days.ts';
import type { HeldBack } from '#contract/features/billing/endpoints.ts';
import { toEuros } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { chargeOf } from '#server/features/tariffs/rules.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { issue } from './issuing.ts';
import { loadLedger, type Ledger, type PayerMonth } from './ledger.ts';
import { monthNotFinished } from './messages.ts';
import { isBillable, overbilledChildren, statementId } from './rules.ts';
import { settledMonths } from './tables.ts';

/** Sorts a month's drafts into those that can be issued and those that need an admin first. */
export function triage({ statements, charges, withoutPayer }: Ledger) {
  const overbilled = overbilledChildren(
    statements.map(({ content }) => content),
    charges,
  );
  const ready: PayerMonth[] = [];
  const heldBack: HeldBack[] = withoutPayer.map(({ childId, childName, lines }) => ({
    reason: 'no_payer',
    childId,
    name: childName,
    amount: toEuros(chargeOf(lines)),
  }));

  for (const statement of statements) {
    const { id, payer, draft, invoice, total } = statement;
    if (invoice || !isBillable(draft)) continue;
    const isOverbilled = draft.children.some(({ childId }) => overbilled.has(childId));
    const reason = isOverbilled ? 'invoiced_to_another_guardian' : total < 0 && 'negative_total';
    if (reason) heldBack.push({ reason, recordId: id, name: joinName(payer), amount: toEuros(total) });
    else ready.push(statement);
  }
  return { ready, heldBack };
}

export async function close(scope: Scope, month: Month) {
  const { tx, today } = scope;
  if (!isFinished(month, today)) throw monthNotFinished(month);
  // Taken before anything is read: a second closing waits here, then finds these invoices issued.
  await takeTurn(tx, 'invoices');
  await tx.insert(settledMonths).values({ month }).onConflictDoNothing();

  const { ready, heldBack } = triage(await loadLedger(tx, month));
  const issued = (await issue(scope, ready)).map((row) => ({
    recordId: statementId(row),
    invoiceNumber: row.number,
    total: toEuros(row.total),
  }));
  return { issued, heldBack };
}
