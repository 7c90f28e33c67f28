import { and, eq, gt, inArray, isNull, sql } from 'drizzle-orm';
import { addDays, lastDay, type Day, type Month } from '#contract/days.ts';
import {
  daysOfLeave,
  endOf,
  isInForce,
  originOf,
  reservationsOf,
  type Schedule,
} from '#contract/features/money/contracts/rules.ts';
import type { Caller } from '#server/access/actor.ts';
import {
  sendForSigning,
  withdrawUnsigned,
  type Frozen,
  ensureSection,
  linkedNannyIds,
} from '#server/features/people/index.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { mayGoTo, replaceDays, cancelUncovered } from '#server/features/planning/index.ts';
import { only } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { changesBetween, checkedChanges, holdContracts, type Change, type Draft } from './drafts.ts';
import { cutAfter, endedForGood } from './endings.ts';
import { cancelled } from './messages.ts';
import { contracts, type ContractRow } from './tables.ts';

export const plannedDaysOf = (schedule: Schedule, from?: Day) =>
  reservationsOf(schedule, from).map(({ date, start, end, slots }) => ({
    date,
    hours: slots ?? [{ start, end }],
  }));

const reservedAfter = (row: ContractRow, day: Day) =>
  reservationsOf(row, addDays(day, 1)).map(({ date }) => date);
const gainedBy = ({ before, after }: Change) => reservedAfter(after, endOf(before));

export const daysFreedBy = (changes: Change[]) =>
  changes.flatMap(({ before, after }) => reservedAfter(before, endOf(after)));
export const daysGainedBy = (changes: Change[]) => changes.flatMap(gainedBy);

/**
 * The days that become leave, or stop being leave. Left on the calendar, they would be billed by the day. A day
 * that someone planned during leave that still stands was planned on purpose, and stays.
 */
function changedLeave(changes: Change[], signed?: Draft['terms']): Day[] {
  const former = changes.flatMap(({ before }) => daysOfLeave(before));
  const next = [...changes.map(({ after }) => after), ...(signed ? [signed] : [])].flatMap(daysOfLeave);
  return [...former, ...next].filter((day) => former.includes(day) !== next.includes(day));
}

/** An admin's own change to some terms is the last word on them and their amendments: the exit date no longer moves them. */
async function forgetEndsBeforeExit(scope: Scope, changes: Change[]): Promise<void> {
  const childId = changes[0]?.before.childId;
  if (!childId) return;
  const all = await holdContracts(scope, childId);
  const origins = changes.map(({ before }) => originOf(before, all));
  const ids = all
    .filter((row) => row.endBeforeExit && origins.includes(originOf(row, all)))
    .map(({ id }) => id);
  if (ids.length > 0)
    await scope.tx.update(contracts).set({ endBeforeExit: null }).where(inArray(contracts.id, ids));
}

async function writeEnds(scope: Scope, changes: Change[]): Promise<void> {
  const { tx } = scope;
  for (const { id, endedOn, endReason, resumesUntil } of changes.map(({ after }) => after))
    await tx.update(contracts).set({ endedOn, endReason, resumesUntil }).where(eq(contracts.id, id));
  await withdrawUnsigned(
    scope,
    changes.filter(({ after }) => endOf(after) < after.firstDay).map(({ after }) => after.id),
  );
}

export const reservedOn = async (scope: Scope, childId: string, date: Day) =>
  (await reservedDaysOf(scope, childId)).find((day) => day.date === date)?.hours ?? [];

/** Left without its contract, a booking would be billed by the day, or to the other household. */
async function dropLostBookings(scope: Scope, childId: string, changes: Change[]): Promise<void> {
  const all = await holdContracts(scope, childId);
  await cancelUncovered(
    scope,
    childId,
    ({ date, parentId }) => {
      const covers = (row: ContractRow) =>
        isInForce(row, date) && (row.parentId ?? parentId) === (parentId ?? row.parentId);
      return changes.some(({ before }) => covers(before)) && !all.some(covers);
    },
    reservedOn,
  );
}

/** In shared custody, one guardian's leave is often the other's days. */
async function unreserved(scope: Scope, childId: string, days: Day[]): Promise<Day[]> {
  const all = await holdContracts(scope, childId);
  const reserved = new Set(all.flatMap((row) => reservationsOf(row).map(({ date }) => date)));
  return days.filter((day) => !reserved.has(day));
}

export async function sign(scope: Scope, { terms, cut, sectionId, isQuiet }: Draft): Promise<string> {
  if (sectionId) await ensureSection(scope, terms.childId, sectionId, terms.firstDay);
  const cuts = cut ? [cut] : [];
  await forgetEndsBeforeExit(scope, cuts);
  await writeEnds(scope, cuts);
  const signed = only(
    await scope.tx
      .insert(contracts)
      .values({ ...terms, createdAt: scope.now })
      .returning(),
  );
  if (cut) await dropLostBookings(scope, terms.childId, cuts);
  await replaceDays(scope, terms.childId, {
    freed: await unreserved(scope, terms.childId, [...daysFreedBy(cuts), ...changedLeave(cuts, terms)]),
    reserved: plannedDaysOf(terms),
    nannyId: terms.nannyId,
    formerNannyId: cut?.before.nannyId,
    isQuiet,
  });
  return signed.id;
}

/** The nanny of terms that run again, unless she has left or no longer has the child. */
export async function presentNanny(scope: Scope, { childId, nannyId }: ContractRow): Promise<string | null> {
  if (!nannyId || !mayGoTo(await linkedNannyIds(scope, childId), nannyId)) return null;
  const isActive = and(eq(nannies.id, nannyId), isNull(nannies.archivedAt));
  const [nanny] = await scope.tx.select({ id: nannies.id }).from(nannies).where(isActive).for('share');
  return nanny?.id ?? null;
}

export async function changeEnds(scope: Scope, changes: Change[]): Promise<void> {
  const childId = changes[0]?.before.childId;
  if (!childId) return;
  await forgetEndsBeforeExit(scope, changes);
  await writeEnds(scope, changes);
  await dropLostBookings(scope, childId, changes);
  let freed = await unreserved(scope, childId, [...daysFreedBy(changes), ...changedLeave(changes)]);
  const formerNannyId = changes.find(({ before, after }) => endOf(after) < endOf(before))?.before.nannyId;
  for (const change of changes.filter((it) => gainedBy(it).length > 0)) {
    const nannyId = await presentNanny(scope, change.after);
    await scope.tx.update(contracts).set({ nannyId }).where(eq(contracts.id, change.after.id));
    const reserved = plannedDaysOf(change.after, addDays(endOf(change.before), 1));
    await replaceDays(scope, childId, { freed, reserved, nannyId, formerNannyId });
    freed = [];
  }
  if (freed.length > 0) await replaceDays(scope, childId, { freed, reserved: [], nannyId: null });
}

/** For a child who is being archived, which itself clears the calendar. Today is their last day. */
export async function endContractsOf(scope: Scope, childId: string): Promise<void> {
  const all = await holdContracts(scope, childId);
  await forgetEndsBeforeExit(
    scope,
    all.map((row) => ({ before: row, after: row })),
  );
  await writeEnds(
    scope,
    changesBetween(
      all,
      all.map((row) => cutAfter(row, scope.today)),
    ),
  );
}

export async function passContractsOn({ tx, today }: Scope, nannyId: string, replacementId?: string) {
  const goesOn = gt(sql`coalesce(${contracts.endedOn}, ${contracts.lastDay})`, today);
  await tx
    .update(contracts)
    .set({ nannyId: replacementId ?? null })
    .where(and(eq(contracts.nannyId, nannyId), goesOn));
}
const endingOf = ({ endedOn, endReason, resumesUntil }: ContractRow) => ({
  endedOn,
  endReason,
  resumesUntil,
});

/** Undoes what an earlier exit date did to a child's contracts, then ends them on the new one. */
export async function followExit(scope: Scope, childId: string, exitDate: Day | null): Promise<void> {
  const current = await holdContracts(scope, childId);
  const uncut = current.map((row) => ({ ...row, ...row.endBeforeExit }));
  const next = uncut.map((row) => (exitDate ? endedForGood(row, exitDate) : row));
  await changeEnds(scope, await checkedChanges(scope, current, next));
  for (const { before } of changesBetween(uncut, next))
    await scope.tx
      .update(contracts)
      .set({ endBeforeExit: endingOf(before) })
      .where(eq(contracts.id, before.id));
}

export async function reservedDaysOf(scope: Scope, childId: string) {
  const all = await holdContracts(scope, childId);
  return all.flatMap((row) => plannedDaysOf(row).map((day) => ({ ...day, nannyId: row.nannyId })));
}

/** The days after today that any contract reserves. */
export async function laterReservedDays({ tx, today }: Scope) {
  const running = await tx.select().from(contracts).where(gt(contracts.lastDay, today));
  return running.flatMap((row) => reservedAfter(row, today).map((date) => ({ childId: row.childId, date })));
}

/** The end of a child's last contract, if it was shortened and stops short of their exit. */
export async function earlyEndBefore(
  scope: Scope,
  childId: string,
  exitDate?: Day,
): Promise<Day | undefined> {
  const standing = (await holdContracts(scope, childId)).filter((row) => endOf(row) >= row.firstDay);
  const last = standing.toSorted((a, b) => endOf(a).localeCompare(endOf(b))).at(-1);
  const amended = standing.find(({ id }) => id === last?.amendsId);
  const isShort = last && endOf(last) < (amended ?? last).lastDay;
  return isShort && endOf(last) < (exitDate ?? lastDay) ? endOf(last) : undefined;
}

export async function sendContract(caller: Caller, frozen: Frozen): Promise<{ id: string }> {
  const row = found(
    (await holdContracts(caller, found(frozen.childId))).find(({ id }) => id === frozen.subjectId),
  );
  if (endOf(row) < row.firstDay) throw cancelled();
  return { id: await sendForSigning(caller, frozen) };
}

export async function setBilledInstead(
  { tx }: Scope,
  id: string,
  billedElsewhere: ContractRow['billedElsewhere'],
) {
  await tx.update(contracts).set({ billedElsewhere }).where(eq(contracts.id, id));
}

/** The months after `last` are billed as their contracts say. */
export async function forgetBilledAfter({ tx }: Scope, last: Month): Promise<void> {
  const entered = sql`jsonb_each(${contracts.billedElsewhere})`;
  await tx
    .update(contracts)
    .set({
      billedElsewhere: sql`coalesce((select jsonb_object_agg(key, value) from ${entered} where key <= ${last}), '{}')`,
    })
    .where(sql`exists (select from ${entered} where key > ${last})`);
}
