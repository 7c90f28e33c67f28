import { and, desc, eq, inArray, isNotNull, isNull, or, sql } from 'drizzle-orm';
import { type Month, addMonths } from '#contract/days.ts';
import { sharesIn } from '#contract/features/people/children/shares.ts';
import { groupBy } from '#contract/lists.ts';
import type { Cents } from '#contract/money.ts';
import { centerSettings } from '#server/features/identity/centers/tables.ts';
import { priceFees } from '#server/features/money/fees/pricing.ts';
import { monthCharges, type MonthCharges } from '#server/features/money/tariffs/charges.ts';
import type { SharedDay } from '#server/features/money/tariffs/child-month.ts';
import { openStaysOf } from '#server/features/money/tariffs/hourly.ts';
import { children } from '#server/features/people/children/tables.ts';
import { loadParentsById, sharesColumn, type ParentRecord } from '#server/features/people/index.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { alphabetically, only, rowsOf } from '#server/platform/db/sql.ts';
import { centers } from '#server/platform/db/tables.ts';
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
import { byEarlierShares } from './settled-shares.ts';
import { adjustments, invoices, payments } from './tables.ts';

export type Invoice = typeof invoices.$inferSelect;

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

  /** The invoice's content, or else the draft. */
  content: StatementContent;
  total: Cents;
}

export interface Ledger extends Pick<MonthCharges, 'grounds' | 'hasRateOn' | 'isBilledElsewhere'> {
  /** `payerIds` are the payers whose statement the day could go on. */
  sharedDays: (SharedDay & { childId: string; childName: string; payerIds: string[] })[];
  statements: PayerMonth[];
  charges: ChildCharge[];
  withoutPayer: ChildCharge[];
}

const readChildren = (tx: Tx, { ids }: { ids: string[] }) =>
  tx
    .select({ id: children.id, name: children.name, shares: sharesColumn })
    .from(children)
    .where(sql`${children.id} = any(${sql.param(ids)})`)
    .orderBy(alphabetically(children.name), children.id);

async function loadCharges(tx: Tx, month: Month, { byChild, sharedDays, grounds }: MonthCharges) {
  const named = await readChildren(tx, {
    ids: [...byChild.keys(), ...sharedDays.map(({ childId }) => childId)],
  });
  const payersOf = (child: (typeof named)[number], parentId: string | null, when = month) =>
    parentId ? [{ parentId, share: 100 }] : sharesIn(child.shares, when);
  return {
    charges: named.flatMap((child) =>
      (byChild.get(child.id) ?? []).flatMap(({ parentId, ...billed }) => {
        const charge = {
          childId: child.id,
          childName: child.name,
          shares: payersOf(child, parentId),
          ...billed,
        };
        return byEarlierShares(charge, month, (when) => payersOf(child, parentId, when), grounds);
      }),
    ),
    sharedDays: named.flatMap((child) =>
      sharedDays
        .filter(({ childId }) => childId === child.id)
        .toSorted((a, b) => a.date.localeCompare(b.date))
        .map((day) => {
          const payers = day.parentIds.flatMap((id) => payersOf(child, id)).filter(({ share }) => share > 0);
          return { ...day, childName: child.name, payerIds: payers.map(({ parentId }) => parentId) };
        }),
    ),
  };
}

/** A stay with no departure costs nothing yet, but closing must find it. */
function isWorthStating(child: ChildPart): boolean {
  return child.part !== 0 || hasHourLines(child) || openStaysOf(child.hourly ?? []).length > 0;
}

/** Those who have an adjustment that month, once for each, and those who have paid towards it. */
function readAdjustedOrPaid(tx: Tx, month: Month) {
  const hasPaid = tx
    .select({ id: payments.parentId })
    .from(payments)
    .where(and(sql`${month} = any(${payments.months})`, isNull(payments.voidedAt)));
  return tx
    .select({ parentId: parents.id, adjustment: adjustments, childName: children.name })
    .from(parents)
    .leftJoin(adjustments, and(eq(adjustments.parentId, parents.id), eq(adjustments.month, month)))
    .leftJoin(children, eq(children.id, adjustments.childId))
    .where(or(isNotNull(adjustments.id), inArray(parents.id, hasPaid)))
    .orderBy(adjustments.createdAt, adjustments.id);
}

function adjustmentOf({ adjustment, childName }: Awaited<ReturnType<typeof readAdjustedOrPaid>>[number]) {
  if (!adjustment || childName === null) return [];
  const { id, childId, reason, amount, excludedFrom } = adjustment;
  return { excludedFrom, line: { id, childId, childName, reason, amount } };
}

const readDocuments = (tx: Tx, { month, parentId }: { month: Month; parentId?: string }) =>
  tx
    .select()
    .from(invoices)
    .where(and(eq(invoices.month, month), parentId ? eq(invoices.parentId, parentId) : undefined))
    .orderBy(invoices.revision, desc(invoices.kind), invoices.number);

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

function standingOf(documents: Invoice[]): Invoice | undefined {
  const latest = documents.at(-1);
  return latest?.kind === 'invoice' ? latest : undefined;
}

type Renaming = (content: StatementContent) => StatementContent;

function statementOf(
  payer: ParentRecord,
  month: Month,
  draft: StatementContent,
  documents: Invoice[],
  withAliases?: Renaming,
): PayerMonth {
  const invoice = standingOf(documents);
  return {
    id: statementId({ month, parentId: payer.id }),
    month,
    payer,
    draft,
    invoice,
    revisions: documents.at(-1)?.revision ?? 0,
    documents,
    content: invoice && withAliases ? withAliases(invoice.document) : draft,
    total: invoice?.total ?? totalOf(draft),
  };
}

/** Every statement of a month, in payers' order. It writes nothing, and runs as many queries at any size. */
export async function loadLedger(tx: Tx, month: Month): Promise<Ledger> {
  const [priced, adjusted, issued] = await Promise.all([
    monthCharges(tx, month),
    readAdjustedOrPaid(tx, month).then(byPayer),
    loadDocuments(tx, month).then(byPayer),
  ]);
  const { grounds, hasRateOn, isBilledElsewhere } = priced;
  const terms = { grounds, hasRateOn, isBilledElsewhere };
  if (isBilledElsewhere) return { ...terms, statements: [], charges: [], withoutPayer: [], sharedDays: [] };
  const { charges, sharedDays } = await loadCharges(tx, month, priced);
  const withAliases = issued.size > 0 ? await loadAliases(tx) : undefined;
  const { byPayer: parts, withoutPayer } = divideCharges(charges);

  const fees = await priceFees(tx, month, priced.byChild, charges);
  const feesOf = byPayer(fees.lines);
  const owing = [...parts].filter(([, owed]) => owed.some(isWorthStating)).map(([parentId]) => parentId);
  const payerIds = new Set([...owing, ...adjusted.keys(), ...feesOf.keys(), ...issued.keys()]);

  const statements = (await loadParentsById(tx, [...payerIds])).map((payer): PayerMonth => {
    const draft = {
      children: parts.get(payer.id) ?? [],
      adjustments: [
        ...(feesOf.get(payer.id) ?? []),
        ...(adjusted.get(payer.id) ?? []).flatMap(adjustmentOf),
      ].map(({ line, excludedFrom }) => (excludedFrom?.length ? { ...line, excludedFrom } : line)),
    };
    return statementOf(payer, month, draft, issued.get(payer.id) ?? [], withAliases);
  });
  return {
    statements,
    charges,
    withoutPayer: [...withoutPayer, ...fees.withoutPayer],
    sharedDays,
    ...terms,
  };
}

export async function findInvoice(tx: Tx, number: string): Promise<Invoice | undefined> {
  return (await tx.select().from(invoices).where(eq(invoices.number, number)))[0];
}

/** The first month that is billed here: the one after the former tool's last, or else the centre's first. */
async function firstBilledMonth(tx: Tx): Promise<Month> {
  const first = sql`select billed_elsewhere_until as until,
    least(to_char(created_at at time zone time_zone, 'YYYY-MM'), (select min(month) from ${invoices})) as month
    from ${centerSettings} join ${centers} on id = center_id`;
  const { until, month } = only(await rowsOf<{ until: Month | null; month: Month }>(tx, first));
  return until ? addMonths(until, 1) : month;
}

/** For work that reads several months, some of them more than once, and writes nothing in between. */
export function ledgerReader(tx: Tx) {
  const loaded = new Map<Month, Ledger>();
  async function ledgerOf(month: Month): Promise<Ledger> {
    const ledger = loaded.get(month) ?? (await loadLedger(tx, month));
    loaded.set(month, ledger);
    return ledger;
  }
  return Object.assign(ledgerOf, { firstBilledMonth: () => firstBilledMonth(tx) });
}

export type LedgerOf = ReturnType<typeof ledgerReader>;

/**
 * One statement. An issued one is read from its invoice and not priced again, so its `draft` is that invoice.
 * Answers 404 when the payer has nothing to pay and nothing recorded that month.
 */
export async function loadStatement(tx: Tx, id: string): Promise<PayerMonth> {
  const { month, parentId } = found(readStatementId(id));
  const documents = await loadDocuments(tx, month, parentId);
  const invoice = standingOf(documents);
  if (!invoice)
    return found((await loadLedger(tx, month)).statements.find(({ payer }) => payer.id === parentId));
  const payer = only(await loadParentsById(tx, [parentId]));
  return statementOf(payer, month, invoice.document, documents, await loadAliases(tx));
}
