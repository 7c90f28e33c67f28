import type { Month } from '#contract/days.ts';
import { groupsOf } from '#contract/lists.ts';
import { cents, sum } from '#contract/money.ts';
import type { BilledMonth } from './attested-hours.ts';

/* A contract that is paid far ahead: its invoices, in order, pay for its months, in order. */

type Payment<Source> = Pick<BilledMonth, 'billedMinutes' | 'part' | 'rate' | 'share'> & {
  month: Month;
  payerId: string;
  source: Source;
};

/** The minutes that each payment is left paying for. One below zero takes back from its payer's latest ones. */
function netOf<Source>(payments: readonly Payment<Source>[]) {
  const net = payments.map((payment) => ({
    ...payment,
    paid: (payment.billedMinutes * payment.share) / 100,
  }));
  for (const refund of net.filter(({ paid }) => paid < 0)) {
    for (const other of net
      .filter(({ payerId, paid }) => payerId === refund.payerId && paid > 0)
      .toReversed()) {
      const taken = Math.min(other.paid, -refund.paid);
      other.paid -= taken;
      refund.paid += taken;
    }
  }
  return net.filter(({ paid }) => paid > 0);
}

/** For each payment, oldest first, the months that it pays for. `real` gives each month's minutes. */
export function fillMonths<Source>(payments: readonly Payment<Source>[], real: ReadonlyMap<Month, number>) {
  const months = [...real]
    .toSorted(([a], [b]) => a.localeCompare(b))
    .map(([month, room]) => ({ month, room }));
  let unplaced = 0;
  const rows = groupsOf(netOf(payments), ({ month }) => month).flatMap((together) => {
    const whole = together.reduce((total, { paid }) => total + paid, 0);
    let left = Math.round(whole);
    const filled = months.flatMap((month) => {
      const minutes = Math.min(left, month.room);
      if (minutes <= 0) return [];
      month.room -= minutes;
      left -= minutes;
      return together.map(({ source, payerId, rate, paid }) => ({
        source,
        payerId,
        minutes,
        month: month.month,
        share: Math.round((100 * paid) / whole),
        part: cents(Math.round((minutes * rate * paid) / whole / 60)),
      }));
    });
    unplaced += left;
    return filled;
  });

  // Hours are left over only while an early end waits for its settlement. Otherwise the odd cents go to the last month.
  if (unplaced > payments.length) return rows;
  for (const theirs of groupsOf(rows, ({ payerId }) => payerId)) {
    const last = theirs.at(-1) ?? theirs[0];
    const invoiced = sum(payments.filter(({ payerId }) => payerId === last.payerId).map(({ part }) => part));
    last.part = cents(last.part + invoiced - sum(theirs.map(({ part }) => part)));
  }
  return rows;
}
