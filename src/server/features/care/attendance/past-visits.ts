import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import type { Scope } from '#server/platform/scope.ts';
import { attendanceEvents, visits } from './tables.ts';

interface PastVisit {
  childId: string;
  date: Day;
  arrivedAt: Date;
  leftAt: Date;
  authorName: string;
}

/** Whole visits with their events, for days that have none. One JSON value is far quicker than a parameter a cell. */
export async function insertPastVisits({ tx, center }: Scope, past: PastVisit[]): Promise<void> {
  const json = JSON.stringify(past.map((visit) => ({ ...visit, id: randomUUID() })));
  const rows = sql`json_to_recordset(${json}::text::json) as visit(id uuid, "childId" uuid, date date,
    "arrivedAt" timestamptz, "leftAt" timestamptz, "authorName" text)`;
  // Each list is in the order of its table's columns.
  await tx.insert(attendanceEvents).select(
    sql`select ${center.id}::uuid, event.id, "childId", event.type, event.at, date, null, "authorName", false, event.at, false
        from ${rows}, lateral (values (visit.id, 'arrival', "arrivedAt"),
          (gen_random_uuid(), 'departure', "leftAt")) as event(id, type, at)`,
  );
  await tx
    .insert(visits)
    .select(sql`select ${center.id}::uuid, id, "childId", date, "arrivedAt", "leftAt", null from ${rows}`);
}
