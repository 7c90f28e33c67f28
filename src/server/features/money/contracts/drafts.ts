import { settlementMonth } from '#server/features/money/tariffs/instalments.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import { addDays, dayFrom, lastDayOf } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/money/contracts/endpoints.ts';
import { endOf, firstClash } from '#contract/features/money/contracts/rules.ts';
import {
  describeSection,
  checkStay,
  holdChild,
  holdNannies,
  linkedNannyIds,
  loadGuardians,
} from '#server/features/people/index.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { closedDaysIn, mayGoTo, notTheChildsNanny } from '#server/features/planning/index.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { canAmend, ended, reopened } from './endings.ts';
import * as refuse from './messages.ts';
import { contracts, type ContractRow } from './tables.ts';
import { checkPeriod, termsOf, type Terms, type Wish } from './terms.ts';

/* A change is first drafted. A preview prices the draft, and the change itself writes it. */

/** A contract whose end changes: `after` is the row as it will be. */
export interface Change {
  before: ContractRow;
  after: ContractRow;
}

export interface Draft {
  terms: Terms;
  cut?: Change;
  /** The section that the child joins on the first day. */
  sectionId?: string | null;
  /** Its days are no news to anyone, as when it is taken over from another tool. */
  isQuiet?: boolean;
}

/** A child's contracts, which no one else changes until the transaction ends. */
export async function holdContracts({ tx }: Scope, childId: string): Promise<ContractRow[]> {
  await takeTurn(tx, `contracts ${childId}`);
  return tx.select().from(contracts).where(eq(contracts.childId, childId));
}

async function childOf({ tx }: Scope, id: string): Promise<string> {
  const [contract] = await tx
    .select({ childId: contracts.childId })
    .from(contracts)
    .where(eq(contracts.id, id));
  return found(contract).childId;
}

async function nannyFor(scope: Scope, { childId, nannyId }: Terms, wish: Wish): Promise<string | null> {
  const linked = await linkedNannyIds(scope, childId);
  if (!nannyId) return wish.nannyId === undefined && linked.length === 1 ? (linked[0] ?? null) : null;
  await holdNannies(scope, [nannyId], 'nannyId');
  if (!mayGoTo(linked, nannyId)) throw notTheChildsNanny();
  return nannyId;
}

/** Refuses terms whose payer has left, or whose days another contract has. Gives the child's present guardians. */
async function checkFits(scope: Scope, terms: Terms, others: ContractRow[]): Promise<string[]> {
  // Held before the guardians are read, so that a parent cannot be archived while being made a payer.
  if (terms.parentId)
    await scope.tx
      .select({ id: parents.id })
      .from(parents)
      .where(eq(parents.id, terms.parentId))
      .for('share');
  const guardians = await loadGuardians(scope, terms.childId);
  const active = guardians.filter(({ isArchived }) => !isArchived).map(({ parentId }) => parentId);
  for (const field of ['parentId', 'householdParentId'] as const) {
    const named = terms[field];
    if (named && !active.includes(named)) throw refuse.notAGuardian(field);
  }
  for (const other of others) {
    const day = firstClash(terms, other);
    if (day)
      throw refuse.overlaps(other, day, guardians.find(({ parentId }) => parentId === other.parentId)?.name);
  }
  return active;
}

async function checkedDraft(
  scope: Scope,
  { sectionId, ...wish }: Wish & Pick<Draft, 'sectionId'>,
  others: ContractRow[],
  cut?: Change,
): Promise<Draft> {
  if (sectionId) await describeSection(scope, sectionId, 'sectionId');
  checkPeriod(wish);
  const closedDays = (await closedDaysIn(scope.tx, wish.firstDay, wish.lastDay)).map(({ date }) => date);
  const terms = termsOf(wish, closedDays, cut?.before);
  const active = await checkFits(scope, terms, others);
  await checkStay(scope, terms.childId, [terms.firstDay, terms.lastDay], ['firstDay', 'lastDay']);

  const needsHousehold = terms.tariff === 'psu' && !terms.parentId;
  const householdParentId = needsHousehold ? (terms.householdParentId ?? active[0] ?? null) : null;
  return {
    terms: { ...terms, householdParentId, nannyId: await nannyFor(scope, terms, wish) },
    cut,
    sectionId,
  };
}

export async function draftContract(scope: Scope, input: Input<typeof api.signContract>): Promise<Draft> {
  const { timeZone } = scope.center;
  await holdChild(scope, input.childId, 'childId');
  const period = { firstDay: dayFrom(input.firstDay, timeZone), lastDay: dayFrom(input.lastDay, timeZone) };
  return checkedDraft(scope, { ...input, ...period }, await holdContracts(scope, input.childId));
}

/** Terms that are replaced from their first day have nothing to settle. */
async function checkSettledHere({ tx }: Scope, changes: Change[], field: string): Promise<void> {
  const { billedElsewhereUntil: until } = await loadSettings(tx);
  for (const { after } of changes) {
    const month = endOf(after) >= after.firstDay && settlementMonth(after);
    if (until && month && month <= until) throw refuse.settledElsewhere(field, addDays(lastDayOf(until), 1));
  }
}

export async function draftAmendment(scope: Scope, input: Input<typeof api.amendContract>): Promise<Draft> {
  const { timeZone } = scope.center;
  const childId = await childOf(scope, input.id);
  await holdChild(scope, childId, 'childId');
  const all = await holdContracts(scope, childId);
  const before = found(all.find(({ id }) => id === input.id));
  if (!canAmend(before)) throw refuse.alreadyEnded();

  const firstDay = dayFrom(input.firstDay, timeZone);
  if (firstDay < before.firstDay || firstDay > endOf(before))
    throw refuse.outsidePeriod('firstDay', before.firstDay, endOf(before));
  const lastDay = input.lastDay ? dayFrom(input.lastDay, timeZone) : endOf(before);
  const wish = { ...input, childId, firstDay, lastDay, tariff: input.tariff ?? before.tariff };
  const after = { ...before, endedOn: addDays(firstDay, -1), endReason: 'amended' as const };
  await checkSettledHere(scope, [{ before, after }], 'firstDay');
  return checkedDraft(
    scope,
    wish,
    all.filter((other) => other !== before),
    { before, after },
  );
}

export function changesBetween(current: ContractRow[], next: ContractRow[]): Change[] {
  return current.flatMap((before) => {
    const after = found(next.find(({ id }) => id === before.id));
    return isDeepStrictEqual(before, after) ? [] : [{ before, after }];
  });
}

async function draftChanges(
  scope: Scope,
  id: string,
  change: (row: ContractRow, all: ContractRow[]) => ContractRow[],
): Promise<Change[]> {
  const childId = await childOf(scope, id);
  const current = await holdContracts(scope, childId);
  return checkedChanges(scope, current, change(found(current.find((row) => row.id === id)), current));
}

/** Terms that run again are checked like new ones, since the family and its other contracts may have changed. */
export async function checkedChanges(
  scope: Scope,
  current: ContractRow[],
  next: ContractRow[],
): Promise<Change[]> {
  const changes = changesBetween(current, next);
  for (const { before, after } of changes) {
    if (endOf(after) <= endOf(before)) continue;
    await holdChild(scope, after.childId, 'childId');
    await checkStay(scope, after.childId, [addDays(endOf(before), 1), endOf(after)], ['lastDay', 'lastDay']);
    await checkFits(
      scope,
      after,
      next.filter((other) => other !== after),
    );
  }
  return changes;
}

export async function draftEnd(scope: Scope, input: Input<typeof api.endContract>): Promise<Change[]> {
  const lastDay = dayFrom(input.lastDay, scope.center.timeZone);
  const changes = await draftChanges(scope, input.id, (row, all) => ended(row, lastDay, all));
  await checkSettledHere(
    scope,
    changes.filter(({ after }) => after.endedOn === lastDay),
    'lastDay',
  );
  return changes;
}

export const draftReopening = (scope: Scope, id: string) => draftChanges(scope, id, reopened);
