import { and, between, eq, isNull, not, or, sql } from 'drizzle-orm';
import { addDays, type Day } from '#contract/days.ts';
import { knownHoursOn } from '#contract/features/identity/centers/rules.ts';
import type { Caller } from '#server/access/actor.ts';
import { isGuardian } from '#server/access/relationships.ts';
import { rightsOf } from '#server/access/rights.ts';
import { accounts, calendarLinks } from '#server/features/identity/accounts/tables.ts';
import { loadOpening } from '#server/features/identity/index.ts';
import { children } from '#server/features/people/children/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { isAbsent } from '#server/features/planning/assignments/absent.ts';
import { isDayOf, isVisible } from '#server/features/planning/assignments/policy.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import { closedDaysIn } from '#server/features/planning/closures/queries.ts';
import { alphabetically } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Feed } from './feed.ts';

const daysBehind = 31;
const daysAhead = 365;

export async function describeCalendarLink({ tx, actor }: Caller) {
  const [link] = await tx.select().from(calendarLinks).where(eq(calendarLinks.accountId, actor.accountId));
  return { createdAt: link?.createdAt.toISOString() ?? null };
}

/** A link acts as its owner's nanny and parent roles, as they are now. It is no sign-in, and never an admin. */
async function ownerOf(scope: Scope, tokenHash: string): Promise<Caller | undefined> {
  const [owner] = await scope.tx
    .select({
      accountId: accounts.id,
      name: accounts.name,
      email: accounts.email,
      language: accounts.language,
      nannyId: nannies.id,
      parentId: parents.id,
    })
    .from(calendarLinks)
    .innerJoin(accounts, eq(accounts.id, calendarLinks.accountId))
    .leftJoin(nannies, and(eq(nannies.accountId, accounts.id), isNull(nannies.archivedAt)))
    .leftJoin(parents, and(eq(parents.accountId, accounts.id), isNull(parents.archivedAt)))
    .where(eq(calendarLinks.tokenHash, tokenHash));
  if (!owner || (owner.nannyId === null && owner.parentId === null)) return undefined;
  const actor = {
    ...owner,
    sessionId: '',
    isAdmin: false,
    isSuperAdmin: false,
    isFinance: false,
    ...rightsOf({ isAdmin: false, isFinance: false }),
  };
  return { ...scope, actor, language: owner.language };
}

export type ShiftFinder = (owner: Caller, start: Day, end: Day) => Promise<Feed['shifts']>;

export async function loadFeed(
  scope: Scope,
  tokenHash: string,
  findShifts: ShiftFinder,
): Promise<Feed | undefined> {
  const owner = await ownerOf(scope, tokenHash);
  if (!owner) return undefined;

  const { tx, center, now, today, language, actor } = owner;
  const isWorked = and(isDayOf(owner, actor.nannyId), isVisible(owner));
  const isOwnChild = isGuardian(owner, children.id);
  const start = addDays(today, -daysBehind);
  const end = addDays(today, daysAhead);
  const days = await tx
    .select({
      id: assignments.id,
      date: assignments.date,
      childName: children.name,
      nannyName: nannies.name,
      hours: assignments.hours,
      isWorked: sql<boolean>`coalesce(${isWorked}, false)`,
    })
    .from(assignments)
    .innerJoin(children, eq(children.id, assignments.childId))
    .leftJoin(nannies, eq(nannies.id, assignments.nannyId))
    .where(
      and(
        between(assignments.date, start, end),
        or(isWorked, isOwnChild),
        not(isAbsent(owner, children.id, assignments.date)),
      ),
    )
    .orderBy(assignments.date, alphabetically(children.name));
  const closedDays = await closedDaysIn(tx, start, end);
  const opening = await loadOpening(tx);
  const timed = days.map((day) => ({ ...day, hours: day.hours ?? knownHoursOn(opening, day.date) }));
  return {
    ownerId: actor.accountId,
    centerName: center.name,
    timeZone: center.timeZone,
    language,
    now,
    days: timed,
    shifts: await findShifts(owner, start, end),
    closedDays,
  };
}
