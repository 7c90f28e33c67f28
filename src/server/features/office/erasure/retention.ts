import { startOfDay } from '#server/platform/day-range.ts';
import { dropAnnouncementsBefore, dropMessagesBefore } from '#server/features/care/index.ts';
import { and, eq, gt, inArray, sql } from 'drizzle-orm';
import { addDays, dayAt, addMonthsToDay } from '#contract/days.ts';
import { retentionYears, noticeDays } from '#contract/features/office/erasure/rules.ts';
import { hasExpired } from '#server/access/plan.ts';
import { notify } from '#server/features/identity/index.ts';
import { isDecentHour } from '#server/features/money/index.ts';
import { adminAccounts } from '#server/features/people/index.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { erase, takeErasureTurns } from './commands.ts';
import { erasureWarning } from './messages.ts';
import { obstacleFinder } from './obstacles.ts';
import { findArchived, holdArchived } from './people.ts';
import { scheduleOf, toWarnOf } from './rules.ts';
import { erasureNotices, retentionChoices } from './tables.ts';

export async function loadRetention({ tx, center, today }: Scope) {
  const [choice] = await tx.select().from(retentionChoices);
  const years = choice?.years ?? retentionYears.usual;
  const notices = new Map((await tx.select().from(erasureNotices)).map((row) => [row.personId, row]));
  const archived = (await findArchived(tx)).map((person) => {
    const notice = notices.get(person.id);
    const archivedOn = dayAt(person.archivedAt, center.timeZone);
    // A warning that nobody has seen by its day is given again.
    const stands =
      notice?.archivedAt.getTime() === person.archivedAt.getTime() &&
      (notice.isSeen || today < notice.eraseOn);
    const announcedOn = stands ? notice.eraseOn : undefined;
    return { ...person, archivedOn, ...scheduleOf({ archivedOn, announcedOn }, years, today) };
  });
  return { years, chosenOn: choice?.chosenOn ?? null, archived };
}

/** Nothing is erased by age until an admin has been shown it, with a week left to object. */
export async function showRetention(scope: Scope) {
  const { tx, today } = scope;
  const isUnseen = and(eq(erasureNotices.isSeen, false), gt(erasureNotices.eraseOn, today));
  if ((await tx.$count(erasureNotices, isUnseen)) > 0) {
    const eraseOn = sql`greatest(${erasureNotices.eraseOn}, ${addDays(today, 7)}::date)`;
    await tx.update(erasureNotices).set({ isSeen: true, eraseOn }).where(isUnseen);
  }
  return loadRetention(scope);
}

type Scheduled = Awaited<ReturnType<typeof loadRetention>>['archived'][number];

async function forgetNotices({ tx }: Scope, people: Scheduled[]): Promise<void> {
  const ids = people.map(({ id }) => id);
  await tx.delete(erasureNotices).where(inArray(erasureNotices.personId, ids));
}

export async function setRetention(scope: Scope, years: number): Promise<void> {
  const choice = { years, chosenOn: scope.today };
  await takeTurn(scope.tx, 'retention');
  await scope.tx
    .insert(retentionChoices)
    .values(choice)
    .onConflictDoUpdate({ target: retentionChoices.centerId, set: choice });
  // A warning that a longer period has made void must not come back to life with a shorter one.
  const { archived } = await loadRetention(scope);
  await forgetNotices(
    scope,
    archived.filter(({ isWarned }) => !isWarned),
  );
}

async function warn(scope: Scope, people: Scheduled[]): Promise<void> {
  const [firstDay] = people.map(({ eraseOn }) => eraseOn).toSorted();
  if (!firstDay) return;
  await forgetNotices(scope, people);
  await scope.tx
    .insert(erasureNotices)
    .values(people.map(({ id, archivedAt, eraseOn }) => ({ personId: id, archivedAt, eraseOn })));
  const admins = await adminAccounts(scope);
  await notify(
    scope,
    admins.map(({ accountId }) => erasureWarning(accountId, people.length, firstDay)),
  );
}

/** Keeps a transaction short when a whole year's children are due at once. The next run goes on. */
const erasuresPerRun = 20;

async function eraseDue(scope: Scope, due: Scheduled[]): Promise<void> {
  await takeErasureTurns(scope);
  const obstacleTo = obstacleFinder(scope);
  let erased = 0;
  for (const listed of due) {
    const person = await holdArchived(scope.tx, listed);
    const isSameDeparture = person?.archivedAt.getTime() === listed.archivedAt.getTime();
    if (!person || !isSameDeparture || (await obstacleTo(person))) continue;
    await erase(scope, person, 'fr');
    await recordAudit(scope, { action: 'erasure.by_age', accountId: null, subjectId: person.id });
    if (++erased === erasuresPerRun) return;
  }
}

/** It waits while the plan has ended, since the admins can then neither restore a record nor lengthen the period. */
export async function applyRetention(scope: Scope): Promise<void> {
  const { center, now, today } = scope;
  if (hasExpired(scope) || !isDecentHour(now, center.timeZone)) return;
  await takeTurn(scope.tx, 'retention');
  const { archived, years, chosenOn } = await loadRetention(scope);
  // A period that was shortened by mistake can still be put right.
  if (chosenOn === null || addDays(chosenOn, noticeDays) <= today) {
    const oldest = startOfDay(addMonthsToDay(today, -12 * years), center.timeZone);
    await dropMessagesBefore(scope, oldest);
    await dropAnnouncementsBefore(scope, oldest);
  }
  await warn(scope, toWarnOf(archived, today));
  const due = archived.filter(({ isWarned, eraseOn }) => isWarned && eraseOn <= today);
  if (due.length > 0) await eraseDue(scope, due);
}
