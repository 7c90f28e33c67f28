import { and, desc, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import type { Month } from '#contract/days.ts';
import { groupBy } from '#contract/lists.ts';
import { minus, sum, type Cents } from '#contract/money.ts';
import { sharesColumn } from '#server/features/children/queries.ts';
import { sharesIn } from '#server/features/children/rules.ts';
import { children } from '#server/features/children/tables.ts';
import { loadParentsById, type ParentRecord } from '#server/features/parents/queries.ts';
import { monthCharges, type MonthCharges } from '#server/features/tariffs/charges.ts';
import { openStaysOf } from '#server/features/tariffs/hourly.ts';
import { compiledSelect, query, type Bound } from '#server/platform/db/compiled.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { alphabetically } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { ChildPart, StatementContent } from './document.ts';
import {
  divideCharges,
  hasHourLines,
  readStatementId,
  statementId,
  totalOf,
  type ChildCharge,
} from './rules.ts';
import { adjustments, invoices, payments } from './tables.ts';

export type Invoice = typeof invoices.$inferSelect;
export type Payment = typeof payments.$inferSelect;

/** One payer's month, before anything is hidden from a caller. */
export interface PayerMonth {
  id: string;
  month: Month;
  payer: ParentRecord;
  /** As the facts stand now. */
  draft: StatementContent;
  /** The invoice that stands, unless there is none or a credit note has cancelled it. */
  invoice: Invoice | undefined;
  /** How many invoices the statement has had. */
  revisions: number;
  /** Its invoices and credit notes, oldest first. */
  documents: Invoice[];
  /** Oldest first, without the voided ones. */
  payments: Payment[];
  /** The invoice's content, or else the draft. */
  content: StatementContent;
  total: Cents;
  balance: Cents;
}

export interface Ledger extends Pick<MonthCharges, 'lacksScale' | 'withoutIncome'> {
  statements: PayerMonth[];
  charges: ChildCharge[];
  withoutPayer: ChildCharge[];
}

const readChildren = compiledSelect(({ ids }: { ids: Bound<string[]> }) =>
  query
    .select({ id: children.id, name: children.name, shares: sharesColumn })
    .from(children)
    .where(sql`${children.id} = any(${ids})`)
    .orderBy(alphabetically(children.name), children.id),
);

async function loadCharges(tx: Tx, month: Month, { byChild }: MonthCharges): Promise<ChildCharge[]> {
  const billed = await readChildren(tx, { ids: [...byChild.keys()] });
  return billed.flatMap(({ id, name, shares }) =>
    (byChild.get(id) ?? []).map(({ parentId, ...charge }) => ({
      childId: id,
      childName: name,
      shares: parentId ? [{ parentId, share: 100 }] : sharesIn(shares, month),
      ...charge,
    })),
  );
}

/** A stay with no departure costs nothing yet, but closing must find it. */
function isWorthStating(child: ChildPart): boolean {
  return child.part !== 0 || hasHourLines(child) || openStaysOf(child.hourly ?? []).length > 0;
}

const readAdjustments = compiledSelect(({ month }: { month: Bound<Month> }) => {
  const { id, parentId, childId, reason, amount } = adjustments;
  return query
    .select({ parentId, line: { id, childId, childName: children.name, reason, amount } })
    .from(adjustments)
    .innerJoin(children, eq(children.id, childId))
    .where(eq(adjustments.month, month))
    .orderBy(adjustments.createdAt, id);
});

const readPayments = compiledSelect(({ month }: { month: Bound<Month> }) =>
  query
    .select()
    .from(payments)
    .where(and(eq(payments.month, month), isNull(payments.voidedAt)))
    .orderBy(payments.paidOn, payments.createdAt, desc(payments.amount)),
);

const readDocuments = compiledSelect(({ month, parentId }: { month: Bound<Month>; parentId?: Bound }) =>
  query
    .select()
    .from(invoices)
    .where(and(eq(invoices.month, month), parentId ? eq(invoices.parentId, parentId) : undefined))
    .orderBy(invoices.revision, desc(invoices.kind), invoices.number),
);

/** A month's invoices and credit notes, or one payer's. Each payer's are in the order of their issue. */
export function loadDocuments(tx: Tx, month: Month, parentId?: string): Promise<Invoice[]> {
  return readDocuments(tx, { month, parentId });
}

/** Only an invoice's PDF keeps the name of a child who has been erased. */
async function loadAliases(tx: Tx) {
  const erased = await tx
    .select({ id: children.id, name: children.name })
    .from(children)
    .where(isNotNull(children.erasedAt));
  const aliases = new Map(erased.map(({ id, name }) => [id, name]));
  const renamed = <Line extends { childId: string; childName: string }>(line: Line) => ({
    ...line,
    childName: aliases.get(line.childId) ?? line.childName,
  });
  return (content: StatementContent): StatementContent => ({
    children: content.children.map(renamed),
    adjustments: content.adjustments.map(renamed),
  });
}

export function byPayer<Row extends { parentId: string }>(rows: Row[]): Map<string, Row[]> {
  return groupBy(rows, ({ parentId }) => parentId);
}

/** Every statement of a month, in payers' order. It writes nothing, and runs as many queries at any size. */
export async function loadLedger(tx: Tx, month: Month): Promise<Ledger> {
  const [priced, adjusted, issued, paid] = await Promise.all([
    monthCharges(tx, month),
    readAdjustments(tx, { month }).then(byPayer),
    loadDocuments(tx, month).then(byPayer),
    readPayments(tx, { month }).then(byPayer),
  ]);
  const charges = await loadCharges(tx, month, priced);
  const withAliases = issued.size > 0 ? await loadAliases(tx) : undefined;
  const { byPayer: parts, withoutPayer } = divideCharges(charges);

  const owing = [...parts].filter(([, owed]) => owed.some(isWorthStating)).map(([parentId]) => parentId);
  const payerIds = new Set([...owing, ...adjusted.keys(), ...issued.keys(), ...paid.keys()]);

  const statements = (await loadParentsById(tx, [...payerIds])).map((payer): PayerMonth => {
    const draft = {
      children: parts.get(payer.id) ?? [],
      adjustments: adjusted.get(payer.id)?.map(({ line }) => line) ?? [],
    };
    const documents = issued.get(payer.id) ?? [];
    const revisions = documents.at(-1)?.revision ?? 0;
    const latest = documents.filter(({ revision }) => revision === revisions);
    const invoice = latest.some(({ kind }) => kind === 'credit_note') ? undefined : latest[0];
    const total = invoice?.total ?? totalOf(draft);
    const received = paid.get(payer.id) ?? [];
    const balance = minus(total, sum(received.map(({ amount }) => amount)));
    const id = statementId({ month, parentId: payer.id });
    return {
      id,
      month,
      payer,
      draft,
      invoice,
      revisions,
      documents,
      payments: received,
      content: invoice && withAliases ? withAliases(invoice.document) : draft,
      total,
      balance,
    };
  });
  const { lacksScale, withoutIncome } = priced;
  return { statements, charges, withoutPayer, lacksScale, withoutIncome };
}

export async function findInvoice(tx: Tx, number: string): Promise<Invoice | undefined> {
  return (await tx.select().from(invoices).where(eq(invoices.number, number)))[0];
}

/** Answers 404 when the payer has nothing to pay and nothing recorded that month. */
export async function loadStatement(tx: Tx, id: string): Promise<PayerMonth> {
  const { month, parentId } = found(readStatementId(id));
  return found((await loadLedger(tx, month)).statements.find(({ payer }) => payer.id === parentId));
}
