import { eq } from 'drizzle-orm';
import { addDays, dayFrom, type Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/contracts/endpoints.ts';
import { endOf, firstClash } from '#contract/features/contracts/rules.ts';
import { notTheChildsNanny } from '#server/features/assignments/messages.ts';
import { mayGoTo } from '#server/features/assignments/rules.ts';
import { holdChild } from '#server/features/children/commands.ts';
import { loadGuardians } from '#server/features/children/guardians.ts';
import { linkedNannyIds } from '#server/features/children/nanny-links.ts';
import { closedDaysIn } from '#server/features/closures/queries.ts';
import { holdNannies } from '#server/features/nannies/commands.ts';
import { parents } from '#server/features/parents/tables.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import * as refuse from './messages.ts';
import { contracts, type ContractRow } from './tables.ts';
import { checkPeriod, termsOf, type Terms, type Wish } from './terms.ts';

/* A change is first drafted. A preview prices the draft, and the change itself writes it. */

/** A contract cut short: `after` is the row as it will be. */
export interface Cut {
  before: ContractRow;
  after: ContractRow & { endedOn: Day };
}

export interface Draft {
  terms: Terms;
  cut?: Cut;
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

async function checkedDraft(scope: Scope, wish: Wish, others: ContractRow[], cut?: Cut): Promise<Draft> {
  checkPeriod(wish);
  const closedDays = (await closedDaysIn(scope.tx, wish.firstDay, wish.lastDay)).map(({ date }) => date);
  const terms = termsOf(wish, closedDays, cut?.before);

  // Held before the guardians are read, so that a parent cannot be archived while being made a payer.
  if (terms.parentId)
    await scope.tx
      .select({ id: parents.id })
      .from(parents)
      .where(eq(parents.id, terms.parentId))
      .for('share');
  const guardians = await loadGuardians(scope, wish.childId);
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

  const needsHousehold = terms.tariff === 'psu' && !terms.parentId;
  const householdParentId = needsHousehold ? (terms.householdParentId ?? active[0] ?? null) : null;
  return { terms: { ...terms, householdParentId, nannyId: await nannyFor(scope, terms, wish) }, cut };
}

export async function draftContract(scope: Scope, input: Input<typeof api.signContract>): Promise<Draft> {
  const { timeZone } = scope.center;
  await holdChild(scope, input.childId, 'childId');
  const period = { firstDay: dayFrom(input.firstDay, timeZone), lastDay: dayFrom(input.lastDay, timeZone) };
  return checkedDraft(scope, { ...input, ...period }, await holdContracts(scope, input.childId));
}

export async function draftAmendment(scope: Scope, input: Input<typeof api.amendContract>): Promise<Draft> {
  const { timeZone } = scope.center;
  const childId = await childOf(scope, input.id);
  await holdChild(scope, childId, 'childId');
  const all = await holdContracts(scope, childId);
  const before = found(all.find(({ id }) => id === input.id));
  if (before.endedOn) throw refuse.alreadyEnded();

  const firstDay = dayFrom(input.firstDay, timeZone);
  if (firstDay < before.firstDay || firstDay > before.lastDay)
    throw refuse.outsidePeriod('firstDay', before.firstDay, before.lastDay);
  const lastDay = input.lastDay ? dayFrom(input.lastDay, timeZone) : before.lastDay;
  const wish = { ...input, childId, firstDay, lastDay, tariff: input.tariff ?? before.tariff };
  const after = { ...before, endedOn: addDays(firstDay, -1), endReason: 'amended' as const };
  return checkedDraft(
    scope,
    wish,
    all.filter((other) => other !== before),
    { before, after },
  );
}

/** Those of `rows` that go past `lastDay`. One that has not begun by then is cancelled. */
export function cutsAfter(rows: ContractRow[], lastDay: Day): Cut[] {
  return rows.flatMap((before) => {
    const endedOn = before.firstDay > lastDay ? addDays(before.firstDay, -1) : lastDay;
    return endedOn < endOf(before)
      ? [{ before, after: { ...before, endedOn, endReason: 'ended' as const } }]
      : [];
  });
}

function withAmendments(row: ContractRow, all: ContractRow[]): ContractRow[] {
  const next = all.find(({ amendsId }) => amendsId === row.id);
  return next ? [row, ...withAmendments(next, all)] : [row];
}

/** The contract's own cut, then those of the amendments that were to follow it. */
export async function draftEnd(scope: Scope, input: Input<typeof api.endContract>): Promise<Cut[]> {
  const all = await holdContracts(scope, await childOf(scope, input.id));
  const contract = found(all.find(({ id }) => id === input.id));
  const lastDay = dayFrom(input.lastDay, scope.center.timeZone);
  const [earliest, latest] = [addDays(contract.firstDay, -1), addDays(endOf(contract), -1)];
  if (latest < earliest) throw refuse.alreadyEnded();
  if (lastDay < earliest || lastDay > latest) throw refuse.outsidePeriod('lastDay', earliest, latest);
  return cutsAfter(withAmendments(contract, all), lastDay);
}
