import type { Month } from '#contract/days.ts';
import type { Statement } from '#contract/features/billing/endpoints.ts';
import { allocate, minus, toEuros } from '#contract/money.ts';
import type { Caller } from '#server/access/actor.ts';
import { caresFor } from '#server/access/relationships.ts';
import { children } from '#server/features/children/tables.ts';
import type { StatementContent } from './document.ts';
import { loadLedger, type PayerMonth } from './ledger.ts';
import { totalOf } from './rules.ts';

/* What each kind of caller is told of a month. */

function presentContent({ id, month, payer, invoice }: PayerMonth, content: StatementContent) {
  return {
    id,
    month,
    parent: payer,
    status: invoice ? ('issued' as const) : ('draft' as const),
    total: toEuros(totalOf(content)),
    details: content.children.flatMap(({ childId, childName, lines, share, part }) =>
      allocate(part, lines, (line) => line.subtotal).map((line) => ({
        childId,
        childName,
        share,
        daysPresent: line.days.length,
        ratePerDay: toEuros(line.rate),
        subtotal: toEuros(line.subtotal),
        part: toEuros(line.part),
      })),
    ),
    adjustments: content.adjustments.map((line) => ({ ...line, amount: toEuros(line.amount) })),
  };
}

export function presentWhole({ actor }: Caller, statement: PayerMonth): Statement {
  const { invoice, balance } = statement;
  const difference = minus(totalOf(statement.draft), statement.total);
  return {
    ...presentContent(statement, statement.content),
    paid: balance <= 0,
    balance: toEuros(balance),
    invoiceNumber: invoice?.number ?? null,
    dueOn: invoice?.dueOn ?? null,
    createdAt: invoice?.issuedAt.toISOString() ?? null,
    difference: actor.isAdmin && difference !== 0 ? toEuros(difference) : undefined,
  };
}

/** A nanny sees her children's days and amounts, and nothing of what a family was invoiced or has paid. */
function presentForNanny(statement: PayerMonth, inCare: Set<string>): Statement[] {
  const hers = statement.content.children.filter(({ childId }) => inCare.has(childId));
  if (hers.length === 0) return [];
  const content = presentContent(statement, { children: hers, adjustments: [] });
  return [{ ...content, invoiceNumber: null, dueOn: null, createdAt: null }];
}

async function childrenInCare(caller: Caller): Promise<Set<string>> {
  if (caller.actor.isAdmin || caller.actor.nannyId === null) return new Set();
  const rows = await caller.tx
    .select({ id: children.id })
    .from(children)
    .where(caresFor(caller, children.id));
  return new Set(rows.map(({ id }) => id));
}

export async function findStatements(caller: Caller, month: Month): Promise<Statement[]> {
  const { statements } = await loadLedger(caller.tx, month);
  const inCare = await childrenInCare(caller);
  return statements.flatMap((statement) =>
    caller.actor.isAdmin || statement.payer.id === caller.actor.parentId
      ? [presentWhole(caller, statement)]
      : presentForNanny(statement, inCare),
  );
}
