import type { Month } from '#contract/days.ts';
import { cmgLimits, type CmgWarning } from '#contract/features/money/allowances/rules.ts';
import { groupBy } from '#contract/lists.ts';
import { cents, sum, type Cents } from '#contract/money.ts';
import type { AdjustmentLine, ChildPart, StatementContent } from '#server/features/money/billing/document.ts';
import { partsOfLines } from '#server/features/money/billing/rules.ts';
import { billedMinutesOf } from '#server/features/money/tariffs/hourly.ts';
import { priceOf, totalMinutes } from '#server/features/money/tariffs/instalments.ts';
import { only } from '#server/platform/db/sql.ts';
import { minutesInAMonth, spreadHours, type BilledMonth } from './attested-hours.ts';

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

type Charge = ReturnType<typeof freeHoursOf>[number];

function billedMonthOf(charge: Charge, isOverweight: boolean): BilledMonth {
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

/** What attesting needs to know of the contracts that an invoice cites. */
export interface SignedTerms {
  /** Its instalment is a whole one for a part of that month. */
  isOverweight: (contractId: string, month: Month) => boolean;
  /** The contract that it replaces from its first day, or itself. */
  originOf: (contractId: string) => string;
  /** The minutes that it reserves and charges for, by month. */
  reservedIn: (contractId: string) => Map<Month, number>;
}

interface Invoiced {
  month: Month;
  document: StatementContent;
}

/** A month of one contract, and the invoice that pays for it. */
interface ContractMonth<Invoice> {
  month: Month;
  invoice: Invoice;
  charge: Charge;
  billed: BilledMonth;
}

/**
 * An instalment of more hours than a month can hold pays for months that have no invoice. Every month of such a
 * contract is attested for its own hours.
 */
function withUninvoiced<Invoice>(
  months: ContractMonth<Invoice>[],
  terms: SignedTerms,
): ContractMonth<Invoice>[] {
  const lines = months.flatMap(({ charge }) => charge.lines);
  if (!lines.some(({ kind, minutes }) => kind === 'instalment' && minutes > minutesInAMonth)) return months;

  const uninvoiced = [...terms.reservedIn(only(months.slice(-1)).charge.contractId)]
    .filter(([month]) => !months.some((it) => it.month === month))
    .map(([month, realMinutes]) => {
      const paying = months.findLast((it) => it.month < month) ?? only(months);
      const billed = { ...paying.billed, realMinutes, billedMinutes: 0, part: cents(0), isIrregular: false };
      return { ...paying, month, billed };
    });
  return [...months.map((it) => ({ ...it, billed: { ...it.billed, isIrregular: true } })), ...uninvoiced]
    .map((it) => ({ ...it, billed: { ...it.billed, isLast: false } }))
    .toSorted((a, b) => a.month.localeCompare(b.month));
}

/** What one payer's invoices, oldest first, let the centre attest of each child billed at a free hourly price. */
export function attest<Invoice extends Invoiced>(
  invoices: readonly Invoice[],
  terms: SignedTerms,
): (Attested & { month: Month; invoice: Invoice })[] {
  const invoiced = invoices.flatMap((invoice) =>
    invoice.document.children.flatMap(freeHoursOf).map((charge) => ({
      month: invoice.month,
      invoice,
      charge,
      billed: billedMonthOf(charge, terms.isOverweight(charge.contractId, invoice.month)),
    })),
  );
  const byContract = groupBy(
    invoiced,
    ({ charge }) => `${terms.originOf(charge.contractId)} ${charge.share}`,
  );
  const spread = [...byContract.values()].flatMap((ofContract) => {
    const months = withUninvoiced(ofContract, terms);
    const figures = spreadHours(months.map(({ billed }) => billed));
    return months
      .map((month, index) => ({ ...month, ...only(figures.slice(index)) }))
      .filter(({ month, invoice, minutes }) => month === invoice.month || minutes > 0);
  });

  return [...groupBy(spread, ({ month, charge }) => `${month} ${charge.childId}`).values()].map((theirs) => {
    const own = theirs.find((it) => it.invoice.month === it.month);
    const { month, invoice, charge } = own ?? only(theirs);
    const hours = theirs.map(({ charge: { rate, share, subtotal }, billed, minutes }) => ({
      minutes,
      rate,
      share,
      amount: minutes === billed.billedMinutes ? subtotal : priceOf(minutes, rate),
    }));
    const adjustments = own?.invoice.document.adjustments.filter((it) => it.childId === charge.childId) ?? [];
    const minutes = totalMinutes(hours);
    return {
      month,
      invoice,
      childId: charge.childId,
      hours,
      adjustments,
      minutes,
      cost: sum([...theirs.map(({ part }) => part), ...adjustments.map(({ amount }) => amount)]),
      isSpread: theirs.some((it) => it.minutes !== it.billed.billedMinutes),
      warnings: cmgWarningsOf(
        minutes,
        hours.map(({ rate }) => rate),
      ),
    };
  });
}
