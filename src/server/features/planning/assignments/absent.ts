import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Viewer } from '#server/access/actor.ts';
import { hasCome } from '#server/access/recent-care.ts';
import { readsChild } from '#server/access/rules.ts';
import { absences } from '#server/features/planning/absences/tables.ts';

/**
 * Whether the viewer knows that a child was declared absent on a day, and has not come. A guardian without
 * authority is told only of the planning.
 */
export function isAbsent(viewer: Viewer, childId: SQLWrapper, date: SQLWrapper): SQL<boolean> {
  return sql<boolean>`(exists (
    select 1 from ${absences} away where away.child_id = ${childId} and ${date} between away.first_day and away.last_day
      and not ${hasCome(sql`away.child_id`, date)}
      and ${readsChild.where(viewer, sql`away.child_id`)}))`;
}
