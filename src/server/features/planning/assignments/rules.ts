import type { Day } from '#contract/days.ts';
import type { BulkOutcome } from '#contract/features/planning/assignments/endpoints.ts';
import { bulkLimits, type ConflictReason } from '#contract/features/planning/assignments/rules.ts';
import type { Named } from '#contract/fields.ts';
import type { Span } from '#contract/hours.ts';
import { compareNames } from '#contract/names.ts';
import type { Viewer } from '#server/access/actor.ts';

export function mayChangeDay(
  planner: { actor: { managesPlanning: boolean }; today: Day },
  date: Day,
): boolean {
  return planner.actor.managesPlanning || date >= planner.today;
}

/** A child with linked nannies goes only to one of them. */
export function mayGoTo(linkedNannyIds: readonly string[], nannyId: string): boolean {
  return linkedNannyIds.length === 0 || linkedNannyIds.includes(nannyId);
}

/** One day of a bulk change, with what stands in its way, if anything does. */
export interface DraftDay {
  date: Day;
  child: Named;
  nannyId: string | null;
  hours: Span[] | null;
  conflict: ConflictReason | undefined;
}

/** Takes the days in the order of their dates. */
export function outcomeOf(days: readonly DraftDay[]): BulkOutcome {
  const conflicts = new Map<string, BulkOutcome['conflicts'][number]>();
  for (const { date, child, conflict: reason } of days) {
    if (!reason) continue;
    const key = `${child.id} ${reason}`;
    const group = conflicts.get(key) ?? { child, reason, count: 0, dates: [] };
    group.count += 1;
    if (group.dates.length < bulkLimits.listedDates) group.dates.push(date);
    conflicts.set(key, group);
  }
  const clear = days.filter(({ conflict }) => !conflict);
  return {
    count: clear.length,
    childCount: new Set(clear.map(({ child }) => child.id)).size,
    conflicts: [...conflicts.values()].toSorted((a, b) => compareNames(a.child.name, b.child.name)),
  };
}

/** A planned day opens the child's record to its nanny. So where sections say who sees whom, only an admin names an outsider. */
export function mayName(
  { actor, center }: Pick<Viewer, 'actor' | 'center'>,
  linkedNannyIds: readonly string[],
  nannyId: string,
): boolean {
  return center.hasSections && !actor.managesPlanning
    ? linkedNannyIds.includes(nannyId)
    : mayGoTo(linkedNannyIds, nannyId);
}
