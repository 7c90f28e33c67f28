import { refuseIfGiven, reviewRequests } from '#server/features/planning/bookings/offers.ts';
import { and, eq, gte, lte } from 'drizzle-orm';
import { addDays, dayFrom, daysBetween, type Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/planning/absences/endpoints.ts';
import { maxNotesADay, statedReasons } from '#contract/features/planning/absences/rules.ts';
import { limits } from '#contract/limits.ts';
import type { Caller } from '#server/access/actor.ts';
import { isWithin } from '#server/access/policy.ts';
import { readsChild } from '#server/access/rules.ts';
import { holdChild } from '#server/features/people/index.ts';
import { readDay } from '#server/platform/day-range.ts';
import { only, takeTurn } from '#server/platform/db/sql.ts';
import { publishToStaffAndFamily } from '#server/platform/live/changes.ts';
import { found, invalid, notFound, requiredField } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { tellStaff } from './announce.ts';
import * as refuse from './messages.ts';
import { withdrawsAbsence, withdrawsNotice } from './policy.ts';
import { absences, dayNotices } from './tables.ts';

/** One declaration about a child at a time, so that both parents sending the same one make only one. */
async function holdSubject(caller: Caller, childId: string): Promise<void> {
  if (!(await isWithin(caller, readsChild, 'children', childId))) throw notFound('childId');
  await holdChild(caller, childId, 'childId');
  await takeTurn(caller.tx, `declarations ${childId}`);
}

function checkRange(firstDay: Day, lastDay: Day): void {
  if (lastDay < firstDay) throw refuse.endsBeforeStart();
  if (daysBetween(firstDay, lastDay) >= limits.rangeDays) throw refuse.absenceTooLong();
}

/** Writes an absence that has already been checked, and tells no one. */
export async function insertAbsence({ tx, now }: Scope, absence: typeof absences.$inferInsert) {
  return only(
    await tx
      .insert(absences)
      .values({ ...absence, declaredAt: now })
      .returning(),
  );
}

export async function insertNotice({ tx, now }: Scope, notice: typeof dayNotices.$inferInsert) {
  return only(
    await tx
      .insert(dayNotices)
      .values({ ...notice, declaredAt: now })
      .returning(),
  );
}

export async function declareAbsence(caller: Caller, input: Input<typeof api.declareAbsence>) {
  const { tx, actor, center, today } = caller;
  const { childId, reason, excused, note } = input;
  await holdSubject(caller, childId);
  const firstDay = dayFrom(input.firstDay, center.timeZone);
  const lastDay = readDay(caller, input.lastDay) ?? firstDay;
  checkRange(firstDay, lastDay);

  if (!actor.managesPlanning) {
    if (excused) throw refuse.forAdminsOnly('excused');
    if (!statedReasons.some((stated) => stated === reason)) throw refuse.forAdminsOnly('reason');
    if (firstDay < today) throw refuse.dayIsPast('firstDay');
    const covering = and(
      eq(absences.childId, childId),
      lte(absences.firstDay, firstDay),
      gte(absences.lastDay, lastDay),
    );
    if ((await tx.$count(absences, covering)) > 0) throw refuse.alreadyDeclared();
  }

  const absence = await insertAbsence(caller, {
    childId,
    firstDay,
    lastDay,
    reason,
    excused,
    note,
    qualified: actor.managesPlanning,
    authorId: actor.accountId,
  });
  await publishToStaffAndFamily(caller, 'absences', childId);
  await tellStaff(caller, { ...absence, kind: 'absence' });
  await reviewRequests(caller);
  return absence.id;
}

export async function qualifyAbsence(caller: Caller, input: Input<typeof api.qualifyAbsence>): Promise<void> {
  const { tx } = caller;
  const { id, reason, excused } = input;
  const current = found((await tx.select().from(absences).where(eq(absences.id, id)).for('update'))[0]);
  const firstDay = readDay(caller, input.firstDay) ?? current.firstDay;
  const lastDay = readDay(caller, input.lastDay) ?? current.lastDay;
  checkRange(firstDay, lastDay);
  await tx
    .update(absences)
    .set({ firstDay, lastDay, reason, excused, qualified: true })
    .where(eq(absences.id, id));
  await publishToStaffAndFamily(caller, 'absences', current.childId);
  await reviewRequests(caller);
}

/** A child who is back early keeps the days already missed: only an admin rewrites the past. */
export async function withdrawAbsence(caller: Caller, id: string): Promise<void> {
  const { tx, actor, today } = caller;
  const named = eq(absences.id, id);
  const [absence] = await tx
    .select()
    .from(absences)
    .where(and(named, withdrawsAbsence(caller)))
    .for('update');
  if (!absence) throw refuse.notWithdrawable();

  const hasBegun = absence.firstDay < today;
  if (hasBegun && !actor.managesPlanning)
    await tx
      .update(absences)
      .set({ lastDay: addDays(today, -1) })
      .where(named);
  else await tx.delete(absences).where(named);
  const firstDayBack = hasBegun ? today : absence.firstDay;
  if (!actor.managesPlanning) await refuseIfGiven(caller, absence.childId, firstDayBack, absence.lastDay);
  await reviewRequests(caller);
  await publishToStaffAndFamily(caller, 'absences', absence.childId);
  await tellStaff(caller, { ...absence, kind: 'withdrawal', firstDay: firstDayBack });
}

export async function sendNotice(caller: Caller, input: Input<typeof api.sendNotice>): Promise<string> {
  const { tx, actor, today } = caller;
  const { childId, kind, note } = input;
  await holdSubject(caller, childId);
  const date = readDay(caller, input.date) ?? today;
  if (date < today) throw refuse.dayIsPast('date');
  const needed = kind === 'delay' ? 'expectedAt' : 'note';
  if (!input[needed]) throw invalid({ [needed]: requiredField });

  const earlier = and(
    eq(dayNotices.childId, childId),
    eq(dayNotices.date, date),
    eq(dayNotices.kind, kind),
    eq(dayNotices.authorId, actor.accountId),
  );
  if (kind === 'delay') await tx.delete(dayNotices).where(earlier);
  else if ((await tx.$count(dayNotices, earlier)) >= maxNotesADay) throw refuse.tooManyNotes();

  const expectedAt = kind === 'delay' ? input.expectedAt : null;
  const notice = await insertNotice(caller, {
    childId,
    kind,
    date,
    expectedAt,
    note,
    authorId: actor.accountId,
  });
  await publishToStaffAndFamily(caller, 'absences', childId);
  await tellStaff(caller, { ...notice, firstDay: date, lastDay: date });
  return notice.id;
}

export async function withdrawNotice(caller: Caller, id: string): Promise<void> {
  const [notice] = await caller.tx
    .delete(dayNotices)
    .where(and(eq(dayNotices.id, id), withdrawsNotice(caller)))
    .returning();
  if (!notice) throw refuse.notWithdrawable();
  await publishToStaffAndFamily(caller, 'absences', notice.childId);
}
