import { randomUUID } from 'node:crypto';
import type { Day } from '#contract/days.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { attendanceEvents, visits } from './tables.ts';

export interface PastVisit {
  childId: string;
  date: Day;
  arrivedAt: Date;
  leftAt: Date;
  authorName: string;
}

/** Whole visits in bulk, with the events that they rest on, for days that have none. */
export async function insertPastVisits(tx: Tx, past: PastVisit[]): Promise<void> {
  const rows = past.map((visit) => ({ ...visit, id: randomUUID() }));
  await tx.insert(attendanceEvents).values(
    rows.flatMap(({ id, arrivedAt, leftAt, ...visit }) => [
      { ...visit, id, type: 'arrival' as const, at: arrivedAt, receivedAt: arrivedAt },
      { ...visit, type: 'departure' as const, at: leftAt, receivedAt: leftAt },
    ]),
  );
  await tx.insert(visits).values(rows);
}
