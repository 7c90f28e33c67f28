import { and, eq, gt, lte } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import { spansText, type Span } from '#contract/hours.ts';
import { linkedNannyIds } from '#server/features/people/index.ts';
import type { Eraser } from '#server/platform/erasure.ts';
import type { Scope } from '#server/platform/scope.ts';
import { additions, announce, removals } from './announce.ts';
import { mayGoTo } from './rules.ts';
import { assignments, shelvedDays } from './tables.ts';
import {
  changeAssignments,
  deleteAssignments,
  insertAssignments,
  daysOfChild,
  holdActiveNannies,
} from './writes.ts';

/** A child's days between two exit dates. Without `until`, there is no end. */
interface Stretch {
  childId: string;
  after: Day;
  until: Day | null;
  /** What the child's contracts give, as they stand. */
  reserved: { date: Day; hours: Span[]; nannyId: string | null }[];
}

const within = (table: typeof assignments | typeof shelvedDays, { childId, after, until }: Stretch) =>
  and(eq(table.childId, childId), gt(table.date, after), until ? lte(table.date, until) : undefined);

const textOf = (hours?: Span[] | null) => (hours ? spansText(hours) : null);

/** Notes what was changed by hand in the days that an exit is about to remove. */
export async function shelveEdits({ tx }: Scope, stretch: Stretch): Promise<void> {
  const { childId, after, until } = stretch;
  const rows = await tx.select().from(assignments).where(within(assignments, stretch));
  const planned = new Map(rows.map((row) => [row.date, row]));
  const reserved = new Map(stretch.reserved.map((it) => [it.date, it]));
  const edits = [...new Set([...planned.keys(), ...reserved.keys()])]
    .filter((date) => date > after && (!until || date <= until))
    .flatMap((date) => {
      const own = planned.get(date);
      const given = reserved.get(date);
      const hasOwnNanny = own !== undefined && own.nannyId !== given?.nannyId;
      if (own && given && !hasOwnNanny && textOf(own.hours) === textOf(given.hours)) return [];
      return {
        childId,
        date,
        isPlanned: own !== undefined,
        hours: own?.hours,
        nannyId: own?.nannyId,
        hasOwnNanny,
        reservedHours: given?.hours,
      };
    });
  await tx.delete(shelvedDays).where(within(shelvedDays, stretch));
  if (edits.length > 0) await tx.insert(shelvedDays).values(edits);
}

/** Call it once the contracts have planned their days again. Where they have changed since, they have the last word. */
export async function restoreEdits(scope: Scope, stretch: Stretch): Promise<void> {
  const { tx } = scope;
  const { childId } = stretch;
  const reserved = new Map(stretch.reserved.map((it) => [it.date, it]));
  const shelved = await tx.delete(shelvedDays).where(within(shelvedDays, stretch)).returning();
  const edits = shelved.filter(
    ({ date, reservedHours }) => textOf(reservedHours) === textOf(reserved.get(date)?.hours),
  );
  if (edits.length === 0) return;

  const active = await holdActiveNannies(scope);
  const linked = await linkedNannyIds(scope, childId);
  const canStillGoTo = (nannyId: string | null) =>
    !nannyId || (active.has(nannyId) && mayGoTo(linked, nannyId));
  const removed = edits.filter(({ isPlanned }) => !isPlanned).map(({ date }) => date);
  const changed = edits.filter(({ isPlanned, reservedHours }) => isPlanned && reservedHours);
  const added = edits.filter(({ isPlanned, reservedHours }) => isPlanned && !reservedHours);

  const changes = removals(await deleteAssignments(scope, daysOfChild(childId, removed)));
  for (const { date, hours, nannyId, hasOwnNanny } of changed) {
    const edit = hasOwnNanny && canStillGoTo(nannyId) ? { hours, nannyId } : { hours };
    changes.push(...(await changeAssignments(scope, daysOfChild(childId, [date]), edit)));
  }
  const extras = added.map(({ date, hours, nannyId }) => ({
    childId,
    date,
    hours,
    nannyId: canStillGoTo(nannyId) ? nannyId : null,
  }));
  await announce(scope, [...changes, ...additions(await insertAssignments(scope, extras))]);
}

export const eraseShelvedDays: Eraser = async ({ tx }, { kind, id }) => {
  if (kind === 'child') await tx.delete(shelvedDays).where(eq(shelvedDays.childId, id));
};
