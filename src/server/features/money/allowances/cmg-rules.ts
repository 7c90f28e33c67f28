import type { Month } from '#contract/days.ts';
import { cmgLimits, type CmgWarning } from '#contract/features/money/allowances/rules.ts';
import { countsFor } from '#contract/features/money/billing/rules.ts';
import { groupBy, groupsOf } from '#contract/lists.ts';
import { cents, sum, type Cents } from '#contract/money.ts';
import type { AdjustmentLine, ChildPart, StatementContent } from '#server/features/money/billing/document.ts';
import { partsOfLines } from '#server/features/money/billing/rules.ts';
import { billedMinutesOf } from '#server/features/money/tariffs/hourly.ts';
import { priceOf, totalMinutes } from '#server/features/money/tariffs/instalments.ts';
import { only } from '#server/platform/db/sql.ts';
import { minutesInAMonth, spreadHours, type BilledMonth } from './attested-hours.ts';
import { fillMonths } from './prepaid-hours.ts';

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
  /** The minutes that it, or the contract that replaces it, reserves and charges for, by month. */
  reservedIn: (contractId: string) => Map<Month, number>;
}

interface Invoiced {
  month: Month;
  parentId: string;
  document: StatementContent;
}

/** One contract on one invoice. */
interface InvoicedCharge<Invoice> {
  invoice: Invoice;
  charge: Charge;
  billed: BilledMonth;
}

/** What is attested of it in a month. */
type Row<Invoice> = InvoicedCharge<Invoice> & { month: Month; minutes: number; part: Cents; share: number };

/** Each payer is attested on their own, for the months of their invoices. */
function usualRows<Invoice extends Invoiced>(charges: InvoicedCharge<Invoice>[]): Row<Invoice>[] {
  return groupsOf(charges, ({ invoice, charge }) => `${invoice.parentId} ${charge.share}`).flatMap(
    (theirs) => {
      const figures = spreadHours(theirs.map(({ billed }) => billed));
      return theirs.map((it, index) => ({
        ...it,
        month: it.invoice.month,
        share: it.charge.share,
        ...only(figures.slice(index)),
      }));
    },
  );
}

/** An instalment of more hours than a month can hold pays for months that have no invoice. */
function prepaidRows<Invoice extends Invoiced>(
  charges: InvoicedCharge<Invoice>[],
  reserved: Map<Month, number>,
): Row<Invoice>[] {
  const real = new Map(reserved);
  for (const inMonth of groupsOf(charges, ({ invoice }) => invoice.month)) {
    const byContract = groupsOf(inMonth, ({ charge }) => charge.contractId);
    real.set(
      inMonth[0].invoice.month,
      totalMinutes(
        byContract.map((copies) => ({
          minutes: Math.max(...copies.map(({ billed }) => billed.realMinutes)),
        })),
      ),
    );
  }
  const payments = charges.map((it) => ({
    ...it.billed,
    month: it.invoice.month,
    payerId: it.invoice.parentId,
    source: it,
  }));
  const rows = fillMonths(payments, real).map(({ source, ...figures }) => ({ ...source, ...figures }));
  // An invoice's adjustments are attested in its own month, even if its hours are not.
  const adjusted = charges
    .filter(({ invoice, charge }) =>
      invoice.document.adjustments.filter(countsFor('cmg')).some(({ childId }) => childId === charge.childId),
    )
    .filter(({ invoice }) => !rows.some((row) => row.invoice === invoice && row.month === invoice.month))
    .map((it) => ({ ...it, month: it.invoice.month, minutes: 0, part: cents(0), share: it.charge.share }));
  return [...rows, ...adjusted];
}

const isPrepaid = ({ charge }: InvoicedCharge<unknown>) =>
  charge.lines.some(({ kind, minutes }) => kind === 'instalment' && minutes > minutesInAMonth);

/** What invoices, oldest first, let the centre attest to each payer of each child billed at a free hourly price. */
export function attest<Invoice extends Invoiced>(
  invoices: readonly Invoice[],
  terms: SignedTerms,
): (Attested & { month: Month; invoice: Invoice })[] {
  const invoiced = invoices.flatMap((invoice) =>
    invoice.document.children.flatMap(freeHoursOf).map((charge) => ({
      invoice,
      charge,
      billed: billedMonthOf(charge, terms.isOverweight(charge.contractId, invoice.month)),
    })),
  );
  const spread = [...groupBy(invoiced, ({ charge }) => terms.originOf(charge.contractId))].flatMap(
    ([originId, charges]) =>
      charges.some(isPrepaid) ? prepaidRows(charges, terms.reservedIn(originId)) : usualRows(charges),
  );

  return groupsOf(
    spread,
    ({ month, invoice, charge }) => `${month} ${invoice.parentId} ${charge.childId}`,
  ).map((theirs) => {
    const own = theirs.find((it) => it.invoice.month === it.month);
    const { month, invoice, charge } = own ?? only(theirs);
    const hours = theirs.map(({ charge: { rate, subtotal }, billed, minutes, share }) => ({
      minutes,
      rate,
      share,
      amount: minutes === billed.billedMinutes ? subtotal : priceOf(minutes, rate),
    }));
    const adjustments =
      own?.invoice.document.adjustments
        .filter((it) => it.childId === charge.childId)
        .filter(countsFor('cmg')) ?? [];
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
