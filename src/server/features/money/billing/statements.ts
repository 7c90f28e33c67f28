import { awaitedDebit, loadDebitFacts } from './debit-facts.ts';
import { and, not } from 'drizzle-orm';
import type { Month } from '#contract/days.ts';
import type { Statement } from '#contract/features/money/billing/endpoints.ts';
import { cents, minus, sumEuros, toEuros } from '#contract/money.ts';
import type { Caller } from '#server/access/actor.ts';
import { caresFor, isFamilyOf } from '#server/access/relationships.ts';
import { children } from '#server/features/people/children/tables.ts';
import { isOtherGuardian } from '#server/features/people/index.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { loadAccounts } from './account-queries.ts';
import {
  balanceOf,
  emptyAccount,
  onceInvoiced,
  refundableOn,
  type Account,
  type Payment,
} from './account.ts';
import type { StatementContent } from './document.ts';
import { loadLedger, type Invoice, type PayerMonth } from './ledger.ts';
import { presentAdjustment, presentDetails, presentHourly } from './lines.ts';
import { isBillable, totalOf } from './rules.ts';

/* What each kind of caller is told of a month. */

export const presentPayment = ({ id, paidOn, amount, method, reference, months }: Payment) => ({
  id,
  date: paidOn,
  amount: toEuros(amount),
  method,
  reference,
  months,
});

export const presentDocument = ({ number, kind, issuedOn, total }: Omit<Invoice, 'id' | 'centerId'>) => ({
  number,
  kind,
  issuedOn,
  total: toEuros(total),
});

export function statusOf({ invoice, revisions, draft }: PayerMonth): Statement['status'] {
  if (invoice) return 'issued';
  return revisions > 0 && !isBillable(draft) ? 'cancelled' : 'draft';
}

function presentContent(statement: PayerMonth, content: StatementContent) {
  const hourly = content.children.flatMap(presentHourly);
  return {
    id: statement.id,
    month: statement.month,
    parent: statement.payer,
    status: statusOf(statement),
    total: toEuros(totalOf(content)),

    details: content.children.flatMap(presentDetails),
    hourly: hourly.length > 0 ? hourly : undefined,
    adjustments: content.adjustments.map(presentAdjustment),
  };
}

/** What the rest of the account brings to a month, or takes from it. */
function carriedOn({ allocations, offsets }: Account, month: Month) {
  const moved = allocations.flatMap(({ payment, month: to, amount }) => {
    const from = payment.months[0] ?? null;
    if (from === to) return [];
    if (to === month) return [{ amount, month: from, payment: presentPayment(payment) }];
    return from === month ? [{ amount: cents(-amount), month: to }] : [];
  });
  const offset = offsets.flatMap(({ from, to, amount }) => {
    if (to === month) return [{ amount, month: from, isOffset: true }];
    return from === month ? [{ amount: cents(-amount), month: to, isOffset: true }] : [];
  });
  return [...moved, ...offset].map((it) => ({ ...it, amount: toEuros(it.amount) }));
}

export function presentWhole({ actor }: Caller, statement: PayerMonth, account: Account): Statement {
  const { month, invoice, draft, content, documents } = statement;
  const balance = balanceOf(account, statement);
  const payments = account.payments.filter(({ months }) => months[0] === month);
  const carried = carriedOn(onceInvoiced(account, statement), month);
  const refundable = refundableOn(account, month);
  const idsIn = ({ adjustments }: StatementContent) => adjustments.map(({ id }) => id).join();
  const isReadjusted = actor.managesMoney && idsIn(draft) !== idsIn(content);
  const difference = minus(totalOf(draft), statement.total);
  return Object.assign(presentContent(statement, content), {
    paid: balance <= 0,
    balance: toEuros(balance),
    invoiceNumber: invoice?.number ?? null,
    dueOn: invoice?.dueOn ?? null,
    createdAt: invoice?.issuedAt.toISOString() ?? null,
    difference: actor.managesMoney && difference !== 0 ? toEuros(difference) : undefined,
    adjustmentsNow: isReadjusted ? draft.adjustments.map(presentAdjustment) : undefined,
    payments: payments.length > 0 ? payments.map(presentPayment) : undefined,
    carried: carried.length > 0 ? carried : undefined,
    refundable: refundable > 0 ? toEuros(refundable) : undefined,
    documents: documents.length > 0 ? documents.map(presentDocument) : undefined,
  });
}

/** The children whose days a nanny sees. Her own family is left out: of that, she sees her own statement like any guardian. */
async function nannysReach(caller: Caller) {
  const { tx, actor } = caller;
  if (actor.managesMoney || actor.nannyId === null) return undefined;
  const inCare = await tx
    .select({ id: children.id })
    .from(children)
    .where(and(caresFor(caller, children.id), not(isFamilyOf(caller, children.id))));
  const otherGuardians = await tx
    .select({ id: parents.id })
    .from(parents)
    .where(isOtherGuardian(caller, parents.id));
  return {
    childIds: new Set(inCare.map(({ id }) => id)),
    hiddenPayerIds: new Set(otherGuardians.map(({ id }) => id)),
  };
}

/**
 * A nanny sees her children's days, with the amounts of the per-day tariff only: an hourly price reveals an
 * income. She sees nothing of what a family was invoiced or has paid, nor how to reach the payer, who may no longer be a guardian.
 */
function presentForNanny(statement: PayerMonth, childIds: Set<string>): Statement[] {
  const hers = statement.content.children.filter(({ childId }) => childIds.has(childId));
  if (hers.length === 0) return [];
  const content = presentContent(statement, { children: hers, adjustments: [] });
  const parent = { ...content.parent, email: null, phone: null };
  const hourly = content.hourly?.map((contract) => ({ ...contract, price: undefined }));
  const total = sumEuros(content.details.map(({ part }) => part));
  return [{ ...content, parent, hourly, total, invoiceNumber: null, dueOn: null, createdAt: null }];
}

export async function findStatements(caller: Caller, month: Month): Promise<Statement[]> {
  const ledger = await loadLedger(caller.tx, month);
  const reach = await nannysReach(caller);
  const isWhole = ({ payer }: PayerMonth) => caller.actor.managesMoney || payer.id === caller.actor.parentId;
  const accounts = await loadAccounts(
    caller.tx,
    ledger.statements.filter(isWhole).map(({ payer }) => payer.id),
  );
  const isPastDue = ({ invoice }: PayerMonth) => invoice !== undefined && invoice.dueOn < caller.today;
  const debitsOf = ledger.statements.some(isPastDue) ? await loadDebitFacts(caller) : undefined;
  function whole(statement: PayerMonth): Statement {
    const { payer, invoice } = statement;
    const shown = presentWhole(caller, statement, accounts.get(payer.id) ?? emptyAccount);
    const debitOn = debitsOf && awaitedDebit(debitsOf(payer.id), month, invoice?.debitOn);
    return debitOn && isPastDue(statement) && !shown.paid ? { ...shown, awaitsDebit: true } : shown;
  }
  return ledger.statements.flatMap((statement) => {
    const payerId = statement.payer.id;
    if (isWhole(statement)) return [whole(statement)];
    return reach && !reach.hiddenPayerIds.has(payerId) ? presentForNanny(statement, reach.childIds) : [];
  });
}
