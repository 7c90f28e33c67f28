import { invoiceNumber } from '#contract/features/money/billing/rules.ts';
import { addMonths, isMonth, monthOf, type Day, type Month } from '#contract/days.ts';
import type { Share } from '#contract/features/people/children/shares.ts';
import { Id } from '#contract/fields.ts';
import { allocate, cents, minus, sum, type Cents } from '#contract/money.ts';
import { amountOf, type Billed } from '#server/features/money/tariffs/child-month.ts';
import { amountOfHours, type ContractDay } from '#server/features/money/tariffs/hourly.ts';
import { divide } from '#server/features/money/tariffs/instalments.ts';
import type { ChildPart, InvoiceDocument, StatementContent } from './document.ts';

interface StatementKey {
  month: Month;
  parentId: string;
}

/** A statement's id spells out what it is, so that a draft has one without being stored. */
export function statementId({ month, parentId }: StatementKey): string {
  return `${month}_${parentId}`;
}

export function readStatementId(id: string): StatementKey | undefined {
  const [month = '', payer, ...rest] = id.split('_');
  const parentId = Id.safeParse(payer).data;
  return isMonth(month) && parentId && rest.length === 0 ? { month, parentId } : undefined;
}

export interface ChildCharge extends Billed {
  childId: string;
  childName: string;
  /** First guardian first. */
  shares: Share[];
}

/** Splits each child's charge once, and gathers the parts by payer. */
export function divideCharges(charges: readonly ChildCharge[]) {
  const byPayer = new Map<string, ChildPart[]>();
  const withoutPayer: ChildCharge[] = [];
  for (const charge of charges) {
    const { shares, ...billed } = charge;
    const payers = shares.filter(({ share }) => share > 0);
    if (payers.length === 0 && amountOf(charge) !== 0) withoutPayer.push(charge);
    for (const { parentId, share, part } of allocate(amountOf(charge), payers, (payer) => payer.share)) {
      byPayer.set(parentId, [...(byPayer.get(parentId) ?? []), { share, part, ...billed }]);
    }
  }
  return { byPayer, withoutPayer };
}

/** A payer's part, spread over the per-day lines and the contracts, some of which may be below zero. */
export function partsOfLines({ lines, hourly = [], share, part }: ChildPart) {
  const contracts = hourly.map((contract) => ({ ...contract, subtotal: amountOfHours([contract]) }));
  const items = [...lines, ...contracts];
  const credit = -sum(items.map(({ subtotal }) => subtotal).filter((subtotal) => subtotal < 0));
  const creditPart = items.some(({ subtotal }) => subtotal > 0) ? cents(-divide(credit * share, 100)) : part;
  const debits = allocate(minus(part, creditPart), items, ({ subtotal }) => Math.max(0, subtotal));
  const credits = allocate(creditPart, items, ({ subtotal }) => Math.max(0, -subtotal));
  const partAt = (index: number) => cents((debits[index]?.part ?? 0) + (credits[index]?.part ?? 0));
  return {
    lines: lines.map((line, index) => ({ part: partAt(index), ...line })),
    hourly: contracts.map((contract, index) => ({ ...contract, part: partAt(lines.length + index) })),
  };
}

/** Paying for a child gives no right to their comings and goings, beyond those that cost something. */
export function withBilledTimesOnly(day: ContractDay): ContractDay {
  return day.extraMinutes > 0 ? day : { ...day, stays: [] };
}

export function totalOf({ children, adjustments }: StatementContent): Cents {
  return sum([...children.map(({ part }) => part), ...adjustments.map(({ amount }) => amount)]);
}

/**
 * The children whose month would be billed more than it costs if all these statements stood: what
 * happens when shares change after one guardian has been invoiced.
 */
export function overbilledChildren(
  statements: readonly StatementContent[],
  charges: readonly ChildCharge[],
): Set<string> {
  const excess = new Map(charges.map(({ childId }) => [childId, 0]));
  const count = (childId: string, amount: number) => excess.set(childId, (excess.get(childId) ?? 0) + amount);
  for (const charge of charges) count(charge.childId, -amountOf(charge));
  for (const { childId, part } of statements.flatMap(({ children }) => children)) count(childId, part);
  return new Set([...excess].filter(([, amount]) => amount > 0).map(([childId]) => childId));
}

export function hasHourLines({ hourly = [] }: Billed): boolean {
  return hourly.some(({ lines }) => lines.length > 0);
}

/** With no amount, no adjustment and no hours that cancel out, an invoice would say nothing. */
export function isBillable(content: StatementContent): boolean {
  return totalOf(content) !== 0 || content.adjustments.length > 0 || content.children.some(hasHourLines);
}

/** A contract may leave the family in credit. A discount may not, and is taken for a mistake. */
export function isOverDiscounted(content: StatementContent): boolean {
  const care = sum(content.children.map(({ part }) => part));
  // A percentage follows what it is of, below zero too.
  const following = content.adjustments.filter(
    ({ fee, childId }) =>
      fee?.kind === 'percent' && content.children.some((it) => it.childId === childId && it.part < 0),
  );
  return totalOf(content) < Math.min(0, care + sum(following.map(({ amount }) => amount)));
}

interface Correctable {
  payer?: { erasedAt: Date | null };
  draft: StatementContent;
  invoice: { document: StatementContent } | undefined;
}

/** Each child whose part has moved, by how much, and whether it is a share of a charge. */
function childrenOutOfDate({ draft, invoice }: Correctable) {
  const now = draft.children;
  const invoiced = invoice?.document.children ?? [];
  const partOf = (parts: ChildPart[], id: string) =>
    sum(parts.filter(({ childId }) => childId === id).map(({ part }) => part));
  return [...now, ...invoiced]
    .map(({ childId, share, lines, hourly = [] }) => ({
      childId,
      sources: [...hourly.map(({ contractId }) => contractId), ...(lines.length > 0 ? ['days'] : [])],
      change: partOf(now, childId) - partOf(invoiced, childId),
      isShared: share < 100,
    }))
    .filter(({ change }) => change !== 0);
}

/** Two statements move together when a part has gone from one to the other, or a charge that they share has moved and both can still be invoiced. */
function movesWith(one: Correctable, other: Correctable): boolean {
  const theirs = childrenOutOfDate(other);
  const areInvoiced = one.invoice !== undefined && other.invoice !== undefined;
  return childrenOutOfDate(one).some((a) =>
    theirs.some(
      (b) =>
        a.childId === b.childId &&
        ((a.change * b.change < 0 && (areInvoiced || a.sources.some((it) => b.sources.includes(it)))) ||
          (a.isShared && b.isShared && !other.payer?.erasedAt)),
    ),
  );
}

export const contractsOn = ({ children }: StatementContent) => children.flatMap(({ hourly = [] }) => hourly);

export function settlementsOn(content: StatementContent) {
  return contractsOn(content).flatMap(({ contractId, lines }) =>
    lines.flatMap((line) =>
      line.kind === 'settlement' ? [{ contractId, billed: line.settlement.billed }] : [],
    ),
  );
}

/** An invoice is stale when its total or a child's part has moved, or the instalments that it cites have. */
export function isStale(statement: Correctable): boolean {
  const { draft, invoice } = statement;
  if (!invoice) return false;
  const citedOn = (content: StatementContent) => sum(settlementsOn(content).map(({ billed }) => billed));
  return (
    totalOf(draft) !== totalOf(invoice.document) ||
    childrenOutOfDate(statement).length > 0 ||
    citedOn(draft) !== citedOn(invoice.document)
  );
}

/**
 * The statements that must be corrected along with `first`, which leads the list. Correcting one guardian's
 * part of a child and not the other's would bill that child too much, or too little.
 */
export function correctedTogether<S extends Correctable>(first: S, statements: readonly S[]): S[] {
  const together = new Set([first]);
  for (const member of together) {
    for (const other of statements) if (movesWith(member, other)) together.add(other);
  }
  return [...together];
}

/** Worth a second look: more than double or less than half of the month before, and by 20 € at least. */
export function isUnusual(total: Cents, previous: Cents): boolean {
  return Math.abs(total - previous) >= 2000 && (total > 2 * previous || 2 * total < previous);
}

/** The months whose closing day has come, from the one in which the centre was made. Oldest first. */
export function monthsDue(createdOn: Day, today: Day, closingDay: number): Month[] {
  const latest = addMonths(monthOf(today), Number(today.slice(8)) >= closingDay ? -1 : -2);
  const months: Month[] = [];
  for (let month = monthOf(createdOn); month <= latest; month = addMonths(month, 1)) months.push(month);
  return months;
}

/** What an invoice asks for: itself, less what was paid for its month, with the rest of the account. */
export function toPayOn({ total, document }: { total: Cents; document: InvoiceDocument }): Cents {
  return cents(total - (document.paidBefore ?? 0) + (document.earlierBalance ?? 0));
}

export function documentNumber(
  kind: 'invoice' | 'credit_note',
  year: number,
  sequence: number,
  prefix = 'F',
): string {
  return invoiceNumber(kind === 'invoice' ? prefix : 'A', year, sequence);
}

type Address = Record<'address' | 'postalCode' | 'city' | 'country', string | null>;

export function addressLines({ address, postalCode, city, country }: Address): string[] {
  const town = [postalCode, city].filter(Boolean).join(' ');
  const abroad = country?.toLowerCase() === 'france' ? '' : country;
  return [address ?? '', town, abroad ?? ''].filter((line) => line !== '');
}
