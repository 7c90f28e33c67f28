import { isMonth, type Month } from '#contract/days.ts';
import { Id } from '#contract/fields.ts';
import { allocate, sum, type Cents } from '#contract/money.ts';
import type { Share } from '#server/features/children/rules.ts';
import { chargeOf, type ChargeLine } from '#server/features/tariffs/rules.ts';
import type { ChildPart, StatementContent } from './document.ts';

export interface StatementKey {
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

export interface ChildCharge {
  childId: string;
  childName: string;
  lines: ChargeLine[];
  /** First guardian first. */
  shares: Share[];
}

/** Splits each child's charge once, and gathers the parts by payer. */
export function divideCharges(charges: readonly ChildCharge[]) {
  const byPayer = new Map<string, ChildPart[]>();
  const withoutPayer: ChildCharge[] = [];
  for (const charge of charges) {
    const { childId, childName, lines } = charge;
    const payers = charge.shares.filter(({ share }) => share > 0);
    if (payers.length === 0 && chargeOf(lines) > 0) withoutPayer.push(charge);
    for (const { parentId, share, part } of allocate(chargeOf(lines), payers, (payer) => payer.share)) {
      byPayer.set(parentId, [...(byPayer.get(parentId) ?? []), { childId, childName, lines, share, part }]);
    }
  }
  return { byPayer, withoutPayer };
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
  const billed = new Map<string, number>();
  for (const { childId, part } of statements.flatMap(({ children }) => children)) {
    billed.set(childId, (billed.get(childId) ?? 0) + part);
  }
  return new Set(
    charges
      .filter(({ childId, lines }) => (billed.get(childId) ?? 0) > chargeOf(lines))
      .map(({ childId }) => childId),
  );
}

export function documentNumber(kind: 'invoice' | 'credit_note', year: number, sequence: number): string {
  return `${kind === 'invoice' ? 'F' : 'A'}-${year}-${String(sequence).padStart(4, '0')}`;
}

type Address = Record<'address' | 'postalCode' | 'city' | 'country', string | null>;

export function addressLines({ address, postalCode, city, country }: Address): string[] {
  const town = [postalCode, city].filter(Boolean).join(' ');
  const abroad = country?.toLowerCase() === 'france' ? '' : country;
  return [address ?? '', town, abroad ?? ''].filter((line) => line !== '');
}
