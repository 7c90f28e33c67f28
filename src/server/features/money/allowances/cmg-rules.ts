import type { Month } from '#contract/days.ts';
import { cmgLimits, type CmgWarning } from '#contract/features/money/allowances/rules.ts';
import { groupBy } from '#contract/lists.ts';
import { sum, type Cents } from '#contract/money.ts';
import type { AdjustmentLine, ChildPart, StatementContent } from '#server/features/money/billing/document.ts';
import { partsOfLines } from '#server/features/money/billing/rules.ts';
import { billedMinutesOf } from '#server/features/money/tariffs/hourly.ts';
import { priceOf, totalMinutes } from '#server/features/money/tariffs/instalments.ts';
import { only } from '#server/platform/db/sql.ts';
import { spreadHours, type BilledMonth } from './attested-hours.ts';

/** The hours of one contract. `minutes` and `amount` are the child's, before the payer's `share`. */
interface AttestedHours {
  minutes: number;
  rate: Cents;
  amount: Cents;
  share: number;
}

export interface Attested {
  childId: string;
  hours: AttestedHours[];
  adjustments: AdjustmentLine[];
  minutes: number;
  cost: Cents;
  /** Its hours are not the invoice's: some are attested in another month of the contract. */
  isSpread: boolean;
  warnings: CmgWarning[];
}

export function cmgWarningsOf(minutes: number, rates: readonly Cents[]): CmgWarning[] {
  const warnings: CmgWarning[] = [];
  if (rates.some((rate) => rate > cmgLimits.hourlyRate)) warnings.push('price_too_high');
  if (minutes < cmgLimits.hours * 60) warnings.push('too_few_hours');
  return warnings;
}

/** The CMG is for a free price. A PSU price is already subsidised, and a price by the day has no hours. */
function freeHoursOf(child: ChildPart) {
  return partsOfLines(child)
    .hourly.filter(({ tariff, lines }) => tariff === 'hourly' && lines.length > 0)
    .map((charge) => ({ ...charge, childId: child.childId, share: child.share }));
}

function billedMonthOf(charge: ReturnType<typeof freeHoursOf>[number], isOverweight: boolean): BilledMonth {
  const { lines, days, part, rate, share } = charge;
  const isSettled = lines.some(({ kind }) => kind === 'settlement');
  const instalment = lines.find((line) => line.kind === 'instalment')?.instalment;
  return {
    billedMinutes: billedMinutesOf([charge]),
    realMinutes: days.reduce(
      (total, day) => total + (day.reserved?.minutes ?? 0) + day.extraMinutes - day.deductedMinutes,
      0,
    ),
    isIrregular: isSettled || (instalment !== undefined && isOverweight),
    isLast: isSettled || (instalment !== undefined && instalment.rank === instalment.count),
    part,
    rate,
    share,
  };
}

/**
 * What one payer's invoices, oldest first, let the centre attest of each child that they bill at a free hourly
 * price. `isOverweight` says whether a contract's instalment is a whole one for a part of that month. `originOf`
 * gives the contract that one replaces from its first day.
 */
export function attest<Invoice extends { month: Month; document: StatementContent }>(
  invoices: readonly Invoice[],
  isOverweight: (contractId: string, month: Month) => boolean,
  originOf: (contractId: string) => string = (id) => id,
): (Attested & { invoice: Invoice })[] {
  const charges = invoices.flatMap((invoice) =>
    invoice.document.children.flatMap(freeHoursOf).map((charge) => ({ invoice, charge })),
  );
  const spread = [
    ...groupBy(charges, ({ charge }) => `${originOf(charge.contractId)} ${charge.share}`).values(),
  ].flatMap((months) => {
    const figures = spreadHours(
      months.map(({ invoice, charge }) =>
        billedMonthOf(charge, isOverweight(charge.contractId, invoice.month)),
      ),
    );
    return months.map((month, index) => ({ ...month, ...only(figures.slice(index)) }));
  });

  return [...groupBy(spread, ({ invoice, charge }) => `${invoice.month} ${charge.childId}`).values()].map(
    (theirs) => {
      const {
        invoice,
        charge: { childId },
      } = only(theirs);
      const hours = theirs.map(({ charge, minutes }) => ({
        minutes,
        rate: charge.rate,
        share: charge.share,
        amount: minutes === billedMinutesOf([charge]) ? charge.subtotal : priceOf(minutes, charge.rate),
      }));
      const adjustments = invoice.document.adjustments.filter((adjustment) => adjustment.childId === childId);
      const minutes = totalMinutes(hours);
      return {
        invoice,
        childId,
        hours,
        adjustments,
        minutes,
        cost: sum([...theirs.map(({ part }) => part), ...adjustments.map(({ amount }) => amount)]),
        isSpread: theirs.some((it) => it.minutes !== billedMinutesOf([it.charge])),
        warnings: cmgWarningsOf(
          minutes,
          hours.map(({ rate }) => rate),
        ),
      };
    },
  );
}
