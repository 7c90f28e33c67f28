import type { Day } from '#contract/days.ts';
import type { FeeKind } from '#contract/features/money/fees/rules.ts';
import type { Share } from '#contract/features/people/children/shares.ts';
import { formatIn } from '#contract/format.ts';
import { groupBy } from '#contract/lists.ts';
import { allocate, cents, sum, times, toEuros, type Cents } from '#contract/money.ts';
import { amountOf, datesOf, type Billed, type Charge } from '#server/features/money/tariffs/child-month.ts';

/** The terms of a contract and its amendments that run in the month. */
export interface Period {
  id: string;
  holderId: string | null;
  firstDay: Day;
  lastDay: Day;
}

/** One fee on one child in one month. */
export interface FeeFacts {
  name: string;
  kind: FeeKind;
  amount: Cents;
  /** Those attended, or one for each meal. */
  days: Day[];
  /** Only for a fee that is attached to a contract. */
  contract?: { holderId: string | null; ids: string[]; periods: Period[] };
  shares: Share[];
  /** The child's care, by holder, then as it is divided between payers. */
  charges: Charge[];
  divided: (Billed & { shares: Share[] })[];
}

interface Owed {
  reason: string;
  amount: Cents;
  shares: Share[];
}

const french = formatIn('fr');
const isDuring = (periods: Period[], day: Day) =>
  periods.some(({ firstDay, lastDay }) => firstDay <= day && day <= lastDay);
const payersOf = ({ shares }: FeeFacts, holderId: string | null) =>
  holderId ? [{ parentId: holderId, share: 100 }] : shares;

/** The contract's holder, or else the one guardian in whose name all of the child's care is. */
function usualHolder({ contract, charges }: FeeFacts): string | null {
  return contract ? contract.holderId : charges.length === 1 ? (charges[0]?.parentId ?? null) : null;
}

/** In shared custody, a day's fee goes to whoever pays for that day. */
function byDay(facts: FeeFacts): Owed[] {
  const { name, amount, contract, charges } = facts;
  function holderOn(day: Day): string | null {
    const charge = charges.find((it) => datesOf(it).includes(day));
    return charge ? charge.parentId : usualHolder(facts);
  }
  const days = facts.days.filter(
    (day) => !contract || (isDuring(contract.periods, day) && holderOn(day) === contract.holderId),
  );
  return [...groupBy(days, holderOn)].map(([holderId, theirs]) => ({
    reason: `${name} (${theirs.length} × ${french.money(toEuros(amount))})`,
    amount: times(amount, theirs.length),
    shares: payersOf(facts, holderId),
  }));
}

function ofContract(
  { holderId, ids, periods }: NonNullable<FeeFacts['contract']>,
  care: FeeFacts['divided'][number],
): Cents {
  const isHolders = !holderId || (care.shares.length === 1 && care.shares[0]?.parentId === holderId);
  return sum([
    amountOf({ lines: [], hourly: care.hourly?.filter(({ contractId }) => ids.includes(contractId)) }),
    ...care.lines.map(({ rate, days }) =>
      times(rate, isHolders ? days.filter((day) => isDuring(periods, day)).length : 0),
    ),
  ]);
}

/** A percentage is of the care alone, so that the order of two percentages does not matter. A half cent goes away from zero. */
function byPercent({ name, amount: hundredths, contract, divided }: FeeFacts): Owed[] {
  return divided.map((care) => {
    const base = contract ? ofContract(contract, care) : amountOf(care);
    const exact = base * hundredths;
    return {
      reason: `${name} (${french.number(Math.abs(hundredths) / 100)} % de ${french.money(toEuros(base))})`,
      amount: cents(Math.sign(exact) * Math.floor((Math.abs(exact) + 5000) / 10_000)),
      shares: care.shares,
    };
  });
}

function owedFor(facts: FeeFacts): Owed[] {
  const { name, kind, amount, contract, charges } = facts;
  if (kind === 'percent') return byPercent(facts);
  if (kind === 'per_day' || kind === 'per_meal') return byDay(facts);
  const isDue = kind === 'once' || (contract ? contract.periods.length > 0 : charges.length > 0);
  return isDue ? [{ reason: name, amount, shares: payersOf(facts, usualHolder(facts)) }] : [];
}

/** Each payer's part. One that has no `parentId` is owed by nobody. */
export function partsOfFee(facts: FeeFacts): { parentId?: string; reason: string; amount: Cents }[] {
  return owedFor(facts)
    .flatMap(({ reason, amount, shares }) => {
      const payers = shares.filter(({ share }) => share > 0);
      if (payers.length === 0) return [{ reason, amount }];
      return allocate(amount, payers, ({ share }) => share).map(({ parentId, share, part }) => ({
        parentId,
        reason: share < 100 ? `${reason}, part de ${french.percent(share)}` : reason,
        amount: part,
      }));
    })
    .filter(({ amount }) => amount !== 0);
}
