import { yearUnderReview } from '#contract/features/money/income-review/rules.ts';
import { scaleWith } from '#server/features/money/psu/rules.ts';
import { only, rowsOf } from '#server/platform/db/sql.ts';
import { loadPsuFacts } from '#server/features/money/psu/queries.ts';
import { loadParentsById } from '#server/features/people/index.ts';
import { incomeNotices, incomeSubmissions } from './tables.ts';
import { households } from '#server/features/money/psu/tables.ts';
import { groupBy } from '#contract/lists.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { compareNames, joinName } from '#contract/names.ts';
import { children } from '#server/features/people/children/tables.ts';
import type { TodoItem } from '#contract/todo.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type SQL, type SQLWrapper, and, eq, sql } from 'drizzle-orm';
import { type Household, hasScaleFor, monthlyOf, psuRate } from '#contract/features/money/psu/rules.ts';
import { type Day, addDays, daysOfYear } from '#contract/days.ts';
import { type Cents, times, toCents, toEuros } from '#contract/money.ts';
import type { Caller } from '#server/access/actor.ts';

const household = sql<string>`coalesce(${contracts.parentId}, ${contracts.householdParentId})`;

/** The contracts that follow a household's resources in a year. One that ends with December may yet be renewed. */
function followsScaleIn(year: number) {
  const { start, end } = daysOfYear(year);
  return sql`${contracts.tariff} = 'psu' and ${contracts.hourlyRate} is null and not ${contracts.isPlaced}
    and ${contracts.firstDay} <= ${end}
    and coalesce(${contracts.endedOn}, ${contracts.lastDay} + 1) >= greatest(${contracts.firstDay}, ${start}::date)`;
}

/** `isWanted` narrows the households. */
export async function loadReview(
  { tx }: Scope,
  year: number,
  isWanted: (parentId: SQLWrapper) => SQL = () => sql`true`,
) {
  const { start, end } = daysOfYear(year);
  const priced = await tx
    .selectDistinct({ parentId: household, childName: children.name, firstDay: contracts.firstDay })
    .from(contracts)
    .innerJoin(children, eq(children.id, contracts.childId))
    .where(and(followsScaleIn(year), isWanted(household)));
  const childrenOf = groupBy(priced, ({ parentId }) => parentId);
  const psu = await loadPsuFacts(tx, isWanted(sql`parent_id`));
  const declared = groupBy(
    await tx.select().from(households).where(isWanted(households.parentId)).orderBy(households.fromDay),
    ({ parentId }) => parentId,
  );
  const submitted = await tx.select().from(incomeSubmissions).where(eq(incomeSubmissions.year, year));
  const notices = await tx.select().from(incomeNotices).where(eq(incomeNotices.year, year));
  const scale = scaleWith(psu.edits);

  function situationOn(day: Day, given: Household & { yearlyResources: Cents | null }) {
    const { monthlyResources, disabledChildren } = given;
    const yearly = given.yearlyResources ?? (monthlyResources === null ? null : times(monthlyResources, 12));
    const { hourlyRate } = psuRate(scale, psu.kind, given, day);
    return {
      yearlyResources: yearly === null ? null : toEuros(yearly),
      children: given.children,
      disabledChildren,
      hourlyRate: toEuros(hourlyRate),
    };
  }

  const payers = await loadParentsById(tx, [...childrenOf.keys()]);
  return payers
    .filter(({ erasedAt }) => !erasedAt)
    .map((payer) => {
      const history = declared.get(payer.id) ?? [];
      const last = history.findLast(({ fromDay }) => fromDay < start);
      const own = childrenOf.get(payer.id) ?? [];
      // A change that comes once last year's figures have priced some of this year is no review.
      const isInTime = (day: Day) => !last || day === start || own.every(({ firstDay }) => day <= firstDay);
      const first = history.find(({ fromDay }) => start <= fromDay && fromDay <= end && isInTime(fromDay));
      const after = first ? { ...situationOn(first.fromDay, first), from: first.fromDay } : null;
      const sent = submitted.find(({ parentId }) => parentId === payer.id);
      const notice = notices.find(({ parentId }) => parentId === payer.id);
      return {
        payer,
        parent: { id: payer.id, name: joinName(payer) },
        childNames: [...new Set(own.map(({ childName }) => childName))].toSorted(compareNames),
        history,
        before: last ? situationOn(addDays(start, -1), last) : null,
        after,
        submission: sent
          ? { ...sent, ...situationOn(start, { ...sent, monthlyResources: monthlyOf(sent.yearlyResources) }) }
          : null,
        isTold: after !== null && notice?.toldRate === toCents(after.hourlyRate),
        askedOn: notice?.askedOn,
        hasEmail: payer.email !== null,
        hasScale: hasScaleFor(scale, year),
      };
    });
}

export type Reviewed = Awaited<ReturnType<typeof loadReview>>[number];

export async function loadReviewOf(
  scope: Scope,
  year: number,
  parentId: string,
): Promise<Reviewed | undefined> {
  return (await loadReview(scope, year, (id) => sql`${id} = ${parentId}`))[0];
}

export const pageOfReview = (year: number) => `/caf/review?year=${year}`;

export async function reviewTodos({ tx, actor, today }: Caller): Promise<TodoItem[]> {
  if (!actor.managesMoney) return [];
  const year = yearUnderReview(today);
  const { start, end } = daysOfYear(year);
  const { count } = only(
    await rowsOf<{ count: number }>(
      tx,
      sql`select count(distinct ${household})::int as count from ${contracts}
        where ${followsScaleIn(year)} and coalesce(ended_on, last_day) >= ${today} and not exists (
          select from ${households} where households.parent_id = ${household} and from_day between ${start} and ${end} 
          and (from_day <= greatest(first_day, ${start}::date) or not exists (select from ${households} earlier 
            where earlier.parent_id = households.parent_id and earlier.from_day < ${start})))`,
    ),
  );
  return [{ kind: 'incomes_to_review', count, href: pageOfReview(year) }];
}
