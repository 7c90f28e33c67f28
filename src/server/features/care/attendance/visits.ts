import { and, between, eq, not } from 'drizzle-orm';
import { addDays, type Day } from '#contract/days.ts';
import { staysOf } from '#contract/features/care/attendance/rules.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { attendanceEvents, visits } from './tables.ts';

/** The events that stand, on a day and on those beside it, since a visit may run past midnight. */
export function eventsAround(tx: Tx, childId: string, date: Day) {
  const { cancelled, childId: child, date: eventDate } = attendanceEvents;
  return tx
    .select()
    .from(attendanceEvents)
    .where(and(eq(child, childId), between(eventDate, addDays(date, -1), addDays(date, 1)), not(cancelled)));
}

function visitsTouchedBy(childId: string, date: Day) {
  return and(eq(visits.childId, childId), between(visits.date, addDays(date, -1), date));
}

/** Works out again the visits that events of these days bear on. Gives those that have just ended. */
export async function rebuildVisits(tx: Tx, childId: string, dates: Day[]) {
  const hadEnded = new Set<string>();
  const rebuilt = new Map<string, typeof visits.$inferInsert>();
  for (const date of new Set(dates)) {
    const removed = await tx.delete(visits).where(visitsTouchedBy(childId, date)).returning();
    for (const { id, leftAt } of removed) if (leftAt) hadEnded.add(id);
    for (const { arrival, departure, repeats } of staysOf(await eventsAround(tx, childId, date))) {
      if (arrival.date > date) continue;
      rebuilt.set(arrival.id, {
        id: arrival.id,
        childId,
        date: arrival.date,
        arrivedAt: arrival.at,
        leftAt: departure?.at,
        collectedBy: [departure, ...repeats].find((event) => event?.collectedBy)?.collectedBy,
      });
    }
  }
  if (rebuilt.size === 0) return [];
  const saved = await tx
    .insert(visits)
    .values([...rebuilt.values()])
    .returning();
  return saved.filter(({ id, leftAt }) => leftAt && !hadEnded.has(id));
}
