import { refusal } from '#server/platform/refusal.ts';
import { publishToStaff } from '#server/platform/live/changes.ts';
import { only, takeTurn } from '#server/platform/db/sql.ts';
import { type StaffLeaveRow, staffLeave } from './tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type SQLWrapper, and, eq, sql } from 'drizzle-orm';
import { type Day, addDays } from '#contract/days.ts';
import {
  type Availability,
  type LeaveKind,
  availabilityDuring,
} from '#contract/features/people/nannies/rules.ts';

/** The kind of a nanny's leave on a day. Of two that overlap, an illness wins, as when someone falls ill on holiday. */
export const leaveKindOn = (nannyId: SQLWrapper, date: Day | SQLWrapper) =>
  sql<LeaveKind | null>`(select away.kind from ${staffLeave} away
    where away.nanny_id = ${nannyId} and away.status = 'accepted'
      and away.first_day <= ${date} and coalesce(away.last_day >= ${date}, true)
    order by away.kind = 'illness' desc, away.first_day desc limit 1)`;

/** Leave and the rota change one request at a time, so that no shift is saved into leave. */
export async function takeRotaTurn(scope: Scope): Promise<void> {
  await takeTurn(scope.tx, 'rota');
  await publishToStaff(scope, 'rota');
}

export async function insertStaffLeave(
  { tx }: Scope,
  leave: typeof staffLeave.$inferInsert,
): Promise<StaffLeaveRow> {
  return only(await tx.insert(staffLeave).values(leave).returning());
}

export async function changeStaffLeave(
  { tx }: Scope,
  id: string,
  changes: Partial<StaffLeaveRow>,
): Promise<StaffLeaveRow> {
  return only(await tx.update(staffLeave).set(changes).where(eq(staffLeave.id, id)).returning());
}

export async function dropStaffLeave({ tx }: Scope, id: string): Promise<void> {
  await tx.delete(staffLeave).where(eq(staffLeave.id, id));
}

const leaveStands = () =>
  refusal(409, 'leave_stands', {
    fr: 'Une absence est notée pour vous aujourd’hui : demandez à la direction de la changer.',
    en: 'You have leave today: ask the direction to change it.',
    field: 'availability',
  });

/** Leave that contradicts the new availability ends yesterday. Falling ill does not end a dated holiday. */
export async function setAvailability(
  scope: Scope,
  nannyId: string,
  availability: Availability,
  { isOwn = false } = {},
): Promise<void> {
  const { tx, today } = scope;
  await takeRotaTurn(scope);
  const current = await tx
    .select()
    .from(staffLeave)
    .where(
      and(
        eq(staffLeave.nannyId, nannyId),
        eq(staffLeave.status, 'accepted'),
        sql`first_day <= ${today} and coalesce(last_day >= ${today}, true)`,
      ),
    );
  const others = current.filter(({ kind }) => availabilityDuring(kind) !== availability);
  for (const { id, firstDay, lastDay } of others) {
    if (availability === 'Maladie' && lastDay) continue;
    if (isOwn && lastDay) throw leaveStands();
    await (firstDay === today
      ? dropStaffLeave(scope, id)
      : changeStaffLeave(scope, id, { lastDay: addDays(today, -1) }));
  }
  if (availability !== 'Disponible' && others.length === current.length)
    await insertStaffLeave(scope, {
      nannyId,
      kind: availability === 'Maladie' ? 'illness' : 'holiday',
      firstDay: today,
      status: 'accepted',
    });
}
