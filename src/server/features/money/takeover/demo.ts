import { monthsSpanned } from '#contract/features/money/contracts/rules.ts';
import { changeStay } from '#server/features/people/index.ts';
import { setYearTotals } from './totals.ts';
import { setOpeningBalance } from './balances.ts';
import { setBilledElsewhere } from './months.ts';
import { openingMonth } from '#contract/features/money/billing/rules.ts';
import { only } from '#server/platform/db/sql.ts';
import { minutesOf, toHours } from '#contract/hours.ts';
import { found } from '#server/platform/refusal.ts';
import { cents } from '#contract/money.ts';
import { addPayment } from '#server/features/money/billing/payments.ts';
import {
  addDays,
  addMonths,
  firstDayOf,
  lastDayOf,
  monthNumberOf,
  monthOf,
  addMonthsToDay,
} from '#contract/days.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type Cast, backOn } from '#server/platform/demo.ts';

/** The demo came from another tool just before its contracts began. One family had a balance, and has paid it. */
export async function seedTakeover(scope: Scope, { children }: Cast): Promise<void> {
  const until = addMonths(monthOf(scope.today), -4);
  await setBilledElsewhere(scope, until);
  const enrolled = children.filter(
    ({ hours, birthDate }) => hours && addMonthsToDay(birthDate, 3) < firstDayOf(until),
  );
  for (const [rank, { id, birthDate, hours, weekdays, parentIds }] of enrolled.entries()) {
    const entryDate = addMonthsToDay(birthDate, 3);
    await changeStay(scope, id, { entryDate });
    const months = Math.min(monthNumberOf(until), monthsSpanned(entryDate, lastDayOf(until)));
    const billedHours = Math.round(toHours(minutesOf(found(hours))) * weekdays.length * 3.8 * months);
    const billed = cents(billedHours * (110 + ((rank * 37) % 160)));
    await setYearTotals(scope, {
      id,
      billedHours,
      attendedHours: Math.round(billedHours * (0.86 + (rank % 5) / 50)),
      billed,
      payments: [{ parentId: only(parentIds), amount: billed }],
    });
  }
  const id = only(only(enrolled).parentIds);
  await setOpeningBalance(scope, { id, amount: cents(120_50) });
  await addPayment(backOn(scope, addDays(lastDayOf(until), 9)), {
    id,
    amount: cents(120_50),
    method: 'transfer',
    months: [openingMonth],
  });
}
