import { and, between, gte, inArray, isNull, lte, or, eq, sql, type SQL } from 'drizzle-orm';
import { firstDayOf, lastDayOf, monthOf, type Day, type Month } from '#contract/days.ts';
import { endOf, originOf } from '#contract/features/money/contracts/rules.ts';
import { sharesIn, type Share } from '#contract/features/people/children/shares.ts';
import { groupBy } from '#contract/lists.ts';
import type { Cents } from '#contract/money.ts';
import { visits } from '#server/features/care/attendance/tables.ts';
import { logEntries } from '#server/features/care/daily-log/tables.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import type { Billed, Charge } from '#server/features/money/tariffs/child-month.ts';
import { children } from '#server/features/people/children/tables.ts';
import { sharesColumn } from '#server/features/people/index.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { alphabetically, subquery } from '#server/platform/db/sql.ts';
import { partsOfFee, type FeeFacts } from './rules.ts';
import { feeLinks, feePrices, fees } from './tables.ts';

type Divided = Billed & { childId: string; childName: string; shares: Share[] };

/** The day of each meal that a link's fee charges for. A meal that is logged twice counts once. */
export const mealDays = (within: SQL) => sql`(select coalesce(jsonb_agg(date order by date), '[]') from (
  select distinct date, meal from ${logEntries} entry where entry.child_id = ${feeLinks.childId} and entry.kind = 'meal' and removed_at is null
    and coalesce(entry.meal = ${fees.meal}, ${fees.meal} is null) and ${within}) served)`;

function readLinks(tx: Tx, month: Month) {
  const inMonth = between(sql`date`, firstDayOf(month), lastDayOf(month));
  return tx
    .select({
      link: feeLinks,
      fee: fees,
      childName: children.name,
      shares: sharesColumn,
      amount: subquery<Cents | null>(
        sql`select amount::int from ${feePrices} where fee_id = ${fees.id} and from_month <= ${month} order by from_month desc limit 1`,
      ),
      days: subquery<Day[]>(sql`case ${fees.kind}
        when 'per_meal' then coalesce(${feeLinks.keptMeals}, ${mealDays(inMonth)})
        when 'per_day' then (select coalesce(jsonb_agg(distinct date), '[]') from ${visits} where child_id = ${feeLinks.childId} and ${inMonth})
        else '[]' end`),
    })
    .from(feeLinks)
    .innerJoin(fees, eq(fees.id, feeLinks.feeId))
    .innerJoin(children, eq(children.id, feeLinks.childId))
    .where(
      and(lte(feeLinks.fromMonth, month), or(isNull(feeLinks.untilMonth), gte(feeLinks.untilMonth, month))),
    )
    .orderBy(alphabetically(children.name), alphabetically(fees.name), feeLinks.id);
}

type Terms = typeof contracts.$inferSelect;

/** A contract with its amendments, whichever of them is named. */
export function chainOf(all: Terms[], id: string): Terms[] {
  const named = all.find((row) => row.id === id);
  const origin = named && originOf(named, all);
  return all.filter((row) => originOf(row, all) === origin);
}

function contractFacts(all: Terms[], id: string, month: Month): FeeFacts['contract'] {
  const chain = chainOf(all, id);
  const periods = chain
    .map((row) => ({ id: row.id, holderId: row.parentId, firstDay: row.firstDay, lastDay: endOf(row) }))
    .filter(
      ({ firstDay, lastDay }) =>
        firstDay <= lastDay && monthOf(firstDay) <= month && month <= monthOf(lastDay),
    );
  return { holderId: chain[0]?.parentId ?? null, ids: chain.map((row) => row.id), periods };
}

/** A month's fees, as lines of each payer's statement. */
export async function priceFees(tx: Tx, month: Month, byChild: Map<string, Charge[]>, divided: Divided[]) {
  const links = await readLinks(tx, month);
  const contracted = links.flatMap(({ link }) => (link.contractId ? link.childId : []));
  const signed =
    contracted.length > 0
      ? await tx.select().from(contracts).where(inArray(contracts.childId, contracted))
      : [];
  const signedFor = groupBy(signed, ({ childId }) => childId);
  const careOf = groupBy(divided, ({ childId }) => childId);
  const parts = links.flatMap(
    ({ link: { id, childId, contractId }, fee, childName, shares, amount, days }) => {
      if (amount === null) return [];
      return partsOfFee({
        ...fee,
        amount,
        days: days.filter((day) => monthOf(day) === month),
        contract: contractId ? contractFacts(signedFor.get(childId) ?? [], contractId, month) : undefined,
        shares: sharesIn(shares, month),
        charges: byChild.get(childId) ?? [],
        divided: careOf.get(childId) ?? [],
      }).map(({ parentId, ...part }, rank) => ({
        parentId,
        excludedFrom: fee.excludedFrom,
        line: { id: `${id}_${rank}`, childId, childName, ...part, fee: { id: fee.id, kind: fee.kind } },
      }));
    },
  );
  return {
    lines: parts.flatMap(({ parentId, ...part }) => (parentId ? { parentId, ...part } : [])),
    withoutPayer: parts
      .filter(({ parentId }) => !parentId)
      .map(({ line: { childId, childName, amount } }): Divided => ({
        childId,
        childName,
        shares: [],
        lines: [{ days: [], rate: amount, subtotal: amount }],
      })),
  };
}
