import { and, eq } from 'drizzle-orm';
import { timeAt } from '#contract/clock-time.ts';
import { dayAt, dayFrom } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type {
  createReport,
  markReportRead,
  updateReport,
} from '#contract/features/care/reports/endpoints.ts';
import { reportDefaults } from '#contract/features/care/reports/rules.ts';
import type { Caller } from '#server/access/actor.ts';
import { isWithin } from '#server/access/policy.ts';
import { mayRecord } from '#server/access/recent-care.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import { holdChild, holdNannies, linkedNannyIds } from '#server/features/people/index.ts';
import { notTheChildsNanny } from '#server/features/planning/index.ts';
import { after, minute } from '#server/platform/clock.ts';
import { startOfDay } from '#server/platform/day-range.ts';
import { only } from '#server/platform/db/sql.ts';
import { found, notFound } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { announceReport } from './announce.ts';
import { inTheFuture, notHerReport, reportChanged } from './messages.ts';
import { isChildsNanny, isEditable } from './policy.ts';
import { reportReadings, reports } from './tables.ts';

type Content = Omit<typeof reports.$inferInsert, 'centerId' | 'id' | 'createdAt' | 'changedAt'>;

function withoutStrayFields<Fields extends Content>(content: Fields): Fields {
  return content.type === 'comportement' ? content : { ...content, duration: null, childrenInvolved: null };
}

/** Checks that the caller may write about this child in this nanny's name. */
async function holdAuthor(
  caller: Caller,
  { childId, nannyId, date }: Pick<Content, 'childId' | 'nannyId' | 'date'>,
) {
  const isHersNow = await isWithin(caller, looksAfterChild, 'children', childId);
  const thatDay = startOfDay(date, caller.center.timeZone);
  if (!isHersNow && !(await mayRecord(caller, childId, thatDay))) throw notFound('childId');
  const isHerself = nannyId === caller.actor.nannyId;
  if (!isHerself && !caller.actor.managesCare) throw notHerReport('nannyId');
  await holdChild(caller, childId, 'childId');
  await holdNannies(caller, [nannyId], 'nannyId');
  // Where the team shares all children, whoever saw it happen must be able to report it.
  if (isHerself && (!isHersNow || (await isWithin(caller, isChildsNanny, 'children', childId)))) return;
  const linked = await linkedNannyIds(caller, childId);
  if (linked.length > 0 && !linked.includes(nannyId)) throw notTheChildsNanny();
}

/** A phone's clock may run a little ahead of the server's. */
function refuseFuture({ now, center }: Scope, { date, time }: Pick<Content, 'date' | 'time'>): void {
  const latest = after(now, 5 * minute);
  const lastDay = dayAt(latest, center.timeZone);
  if (date > lastDay) throw inTheFuture('date');
  if (date === lastDay && time > timeAt(latest, center.timeZone)) throw inTheFuture('time');
}

/** Writes a report that has already been checked, and tells no one. */
export async function insertReport({ tx, now }: Scope, content: Content) {
  return only(
    await tx
      .insert(reports)
      .values({ ...withoutStrayFields(content), createdAt: now })
      .returning(),
  );
}

export async function fileReport(caller: Caller, input: Input<typeof createReport>): Promise<string> {
  const date = dayFrom(input.date, caller.center.timeZone);
  await holdAuthor(caller, { ...input, date });
  refuseFuture(caller, { ...input, date });
  const report = await insertReport(caller, { ...reportDefaults, ...input, date });
  await announceReport(caller, report);
  return report.id;
}

async function hold({ tx }: Scope, id: string) {
  return found((await tx.select().from(reports).where(eq(reports.id, id)).for('update'))[0]);
}

async function holdEditable(caller: Caller, id: string) {
  const report = await hold(caller, id);
  if ((await caller.tx.$count(reports, and(eq(reports.id, id), isEditable(caller)))) === 0)
    throw notHerReport();
  return report;
}

export async function changeReport(
  caller: Caller,
  { id, ...input }: Input<typeof updateReport>,
): Promise<void> {
  const current = await holdEditable(caller, id);
  const date = input.date ? dayFrom(input.date, caller.center.timeZone) : current.date;
  const next = withoutStrayFields({ ...current, ...input, date });
  const before = new Map<string, unknown>(Object.entries(current));
  if (Object.entries(next).every(([name, value]) => value === before.get(name))) return;

  if (date !== current.date || next.time !== current.time) refuseFuture(caller, next);
  // A report can be corrected even though its child or its nanny has since left.
  if (next.childId !== current.childId || next.nannyId !== current.nannyId) await holdAuthor(caller, next);
  await caller.tx
    .update(reports)
    .set({ ...next, changedAt: caller.now })
    .where(eq(reports.id, id));
  await caller.tx.delete(reportReadings).where(eq(reportReadings.reportId, id));
  // To the other child's family, this is a new report.
  if (next.childId !== current.childId) await announceReport(caller, next);
}

export async function removeReport(caller: Caller, id: string): Promise<void> {
  await holdEditable(caller, id);
  await caller.tx.delete(reports).where(eq(reports.id, id));
}

/** The first reading is the one that is kept. */
export async function insertReading({ tx, now }: Scope, reportId: string, parentId: string): Promise<void> {
  await tx.insert(reportReadings).values({ reportId, parentId, readAt: now }).onConflictDoNothing();
}

export async function markRead(
  caller: Caller,
  { id, changedAt }: Input<typeof markReportRead>,
): Promise<void> {
  const report = await hold(caller, id);
  if (changedAt !== undefined && changedAt !== (report.changedAt?.toISOString() ?? null))
    throw reportChanged();
  await insertReading(caller, id, found(caller.actor.parentId));
}

export async function markUnread({ tx, actor }: Caller, id: string): Promise<void> {
  await tx
    .delete(reportReadings)
    .where(and(eq(reportReadings.reportId, id), eq(reportReadings.parentId, found(actor.parentId))));
}
