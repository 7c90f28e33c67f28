import { rowsOf } from '#server/platform/db/sql.ts';
import { presentWish } from './wishes.ts';
import { presentChildren } from '#server/access/relationships.ts';
import { parents, parentNameIn } from '#server/features/people/parents/tables.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { loadAdmissionSettings } from './settings.ts';
import { nameKey, isSameName } from '#contract/names.ts';
import { groupBy } from '#contract/lists.ts';
import { found } from '#server/platform/refusal.ts';
import { children, guardianships } from '#server/features/people/children/tables.ts';
import {
  admissionLimits,
  admissionsPath,
  explainScore,
  isLive,
  levelOf,
} from '#contract/features/office/admissions/rules.ts';
import { addMonthsToDay, ageInMonths, daysBetween } from '#contract/days.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import type { TodoItem } from '#contract/todo.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type SQL, desc, eq, isNotNull, isNull, or, sql } from 'drizzle-orm';
import type { Named } from '#contract/fields.ts';
import type { Caller } from '#server/access/actor.ts';
import { type ApplyingGuardian, admissionDecisions, applications, applyingFamilies } from './tables.ts';
import { Application } from '#contract/features/office/admissions/endpoints.ts';

interface Known extends Named {
  email: string | null;
  phone: string | null;
  hasChildHere: boolean;
}

/** The centre's parents, and those of its accounts that are no parent's. */
export function findKnownPeople(scope: Scope): Promise<Known[]> {
  return rowsOf<Known>(
    scope.tx,
    sql`select parent.id, ${parentNameIn('parent')} as name, coalesce(account.email, parent.email) as email, parent.phone,
        exists (select from ${guardianships} where parent_id = parent.id and child_id in ${presentChildren(scope)}) as "hasChildHere"
      from ${parents} parent left join ${accounts} account on account.id = parent.account_id where parent.erased_at is null
      union all select id, name, email, phone, false from ${accounts}
      where id not in (select account_id from ${parents} where account_id is not null)`,
  );
}

/** What would be written the same way by two people who mean the same person. */
export function marksOf({ name, email, phone }: Omit<ApplyingGuardian, 'knownId'>): string[] {
  return [nameKey(name), email, phone?.replace(/\D/g, '').slice(-9)].flatMap((mark) => mark || []);
}

/** The earliest first, each with its score and its level. */
export async function loadScored(scope: Scope, which?: SQL) {
  const { tx, today } = scope;
  const settings = await loadAdmissionSettings(scope);
  const known = await findKnownPeople(scope);
  const towns = (
    settings.towns.length > 0 ? settings.towns : [(await loadSettings(tx)).city ?? []].flat()
  ).map(nameKey);
  const rows = await tx
    .select({ application: applications, family: applyingFamilies })
    .from(applications)
    .innerJoin(applyingFamilies, eq(applyingFamilies.id, applications.familyId))
    .where(which)
    .orderBy(applications.requestedOn, applications.number);
  const withChildren = new Set(known.filter(({ hasChildHere }) => hasChildHere).map(({ id }) => id));

  const scored = rows.map(({ application, family }) => {
    const scoring = explainScore(settings.points, {
      sibling:
        !application.childId && family.guardians.some(({ knownId }) => withChildren.has(knownId ?? '')),
      town: [family.city, family.postalCode].some((place) => place && towns.includes(nameKey(place))),
      singleParent: family.isSingleParent,
      disability: application.hasDisability,
      month: Math.min(
        admissionLimits.countedMonths,
        ageInMonths(application.requestedOn, application.endedOn ?? today),
      ),
    });
    const score = scoring.reduce((total, { points }) => total + points, 0);
    return {
      application,
      family,
      scoring,
      score,
      level: application.priority ?? levelOf(score, settings.bands),
    };
  });
  return { scored, settings, known };
}

type Scored = Awaited<ReturnType<typeof loadScored>>['scored'][number];

/** A child who was expected may be born some weeks off, and get their name only then. */
function mayBeSameChild(one: Scored, other: Scored): boolean {
  const a = one.application;
  const b = other.application;
  if (a === b || a.familyId === b.familyId || Math.abs(daysBetween(a.birthDate, b.birthDate)) > 45)
    return false;
  const marks = one.family.guardians.flatMap(marksOf);
  return (
    isSameName(a.childName, b.childName) ||
    other.family.guardians.flatMap(marksOf).some((mark) => marks.includes(mark))
  );
}

export async function findApplications(scope: Scope, id?: string): Promise<Application[]> {
  const { tx, today } = scope;
  const { scored, settings, known } = await loadScored(scope);
  const decisions = groupBy(
    await tx.select().from(admissionDecisions).orderBy(desc(admissionDecisions.date)),
    ({ applicationId }) => applicationId,
  );
  const enrolled = groupBy(
    await tx.select().from(children).where(isNull(children.archivedAt)),
    ({ birthDate }) => birthDate,
  );
  const byMark = groupBy(
    known.flatMap((person) => marksOf(person).map((mark) => ({ mark, person }))),
    ({ mark }) => mark,
  );
  const keysOf = ({ application, family }: Scored) => [
    nameKey(application.childName),
    ...family.guardians.flatMap(marksOf),
  ];
  const alike = groupBy(
    scored
      .filter(({ application }) => isLive(application.status))
      .flatMap((entry) => keysOf(entry).map((key) => ({ key, entry }))),
    ({ key }) => key,
  );

  function duplicatesOf(entry: Scored): string[] {
    const { status, birthDate, childName } = entry.application;
    if (!isLive(status)) return [];
    const near = new Set(keysOf(entry).flatMap((key) => alike.get(key)?.map((it) => it.entry) ?? []));
    return [
      ...[...near]
        .filter((other) => mayBeSameChild(entry, other))
        .map(({ application }) => `${application.childName} (${application.number})`),
      ...(enrolled.get(birthDate) ?? [])
        .filter(({ name }) => isSameName(name, childName))
        .map(({ name }) => name),
    ];
  }

  function matchesOf(guardian: ApplyingGuardian): Named[] {
    const similar = marksOf(guardian).flatMap((mark) => byMark.get(mark)?.map(({ person }) => person) ?? []);
    return [...new Set([...known.filter((person) => person.id === guardian.knownId), ...similar])];
  }

  return scored
    .filter(({ application }) => !id || application.id === id)
    .map((entry) => {
      const { application, family, ...figures } = entry;
      return {
        ...family,
        ...presentWish(application),
        ...figures,
        matches: family.guardians.map(matchesOf),
        duplicates: duplicatesOf(entry),
        isUnconfirmed:
          application.status === 'waiting' &&
          addMonthsToDay(family.confirmedOn, settings.confirmMonths) <= today,
        isSuggested: application.suggestion !== null,
        decision: decisions.get(application.id)?.[0] ?? null,
      };
    });
}

export const describeApplication = async (scope: Scope, { id }: { id: string }) =>
  found((await findApplications(scope, id))[0]);

export async function admissionTodos({ tx, actor, today }: Caller): Promise<TodoItem[]> {
  if (!actor.managesPeople) return [];
  const { status, offer, suggestion } = applications;
  const rows = await tx
    .select({ status, offer, suggestion })
    .from(applications)
    .where(or(eq(status, 'received'), isNotNull(suggestion), sql`(${offer}->>'isAgreed')::boolean`));
  const periods = rows.flatMap((row) => row.suggestion ?? []).filter(({ until }) => until >= today);
  const [first] = periods.toSorted((a, b) => a.from.localeCompare(b.from));
  return [
    {
      kind: 'applications_received',
      count: rows.filter((row) => row.status === 'received').length,
      href: `${admissionsPath}?show=received`,
    },
    {
      kind: 'acceptances_to_finish',
      count: rows.filter((row) => row.offer?.isAgreed).length,
      href: `${admissionsPath}?show=offered`,
    },
    {
      kind: 'candidates_to_offer',
      count: periods.length,
      href: `${admissionsPath}/proposal?${new URLSearchParams({ ...first })}`,
    },
  ];
}
