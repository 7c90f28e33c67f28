import { type SQL, sql } from 'drizzle-orm';
import { type Day, type Month, addMonths, daysOfYear, lastDayOf, monthOf, yearOf } from '#contract/days.ts';
import { payments } from '#server/features/money/billing/tables.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { billShares, children } from '#server/features/people/children/tables.ts';
import { openingBalances } from './tables.ts';

/** The contract is in force on one of those days. */
export const runsBetween = (start: Day, end: Day) =>
  sql`first_day <= ${end} and coalesce(ended_on, last_day) >= greatest(first_day, ${start}::date)`;

/** The parent `payer`, whose guardianship is `link`, may have paid the former tool for the child in the year of that month. */
export function paysFor(until: Month) {
  const { start } = daysOfYear(yearOf(until));
  // Shared custody is often entered from the first month billed here, though it began earlier.
  const { end } = daysOfYear(yearOf(addMonths(until, 1)));
  const isBilled = sql`payer.id in (
    select held.parent_id from ${billShares} held
    where held.child_id = ${children.id} and held.share > 0 and held.from_month <= ${monthOf(end)}
      and not exists (select from ${billShares} later
        where later.child_id = held.child_id and later.from_month > held.from_month and later.from_month <= ${monthOf(start)})
    union all select parent_id from ${contracts}
    where child_id = ${children.id} and parent_id is not null and ${runsBetween(start, end)})`;
  // A child who came later explains a payment, but no opening balance.
  const explains = (since: SQL) => sql`(coalesce(${since} <= ${lastDayOf(until)}, true)
    or not exists (select from ${openingBalances} where parent_id = payer.id and amount <> 0))`;
  // Money that no bill explains is certified for all of the guardian's children.
  const paysUnbilled = sql`link.child_id is not null
    and exists (select from ${payments} where parent_id = payer.id and voided_at is null and paid_on between ${start} and ${end})
    and not exists (select from ${billShares} join ${children} other on other.id = child_id
      where parent_id = payer.id and share > 0 and ${explains(sql`other.entry_date`)})
    and not exists (select from ${contracts} where parent_id = payer.id and ${explains(sql`first_day`)})`;
  return sql`payer.erased_at is null and (${isBilled} or ${paysUnbilled})`;
}
