import { reservedOn } from '#server/features/money/contracts/commands.ts';
import { rateInForce } from '#server/features/money/tariffs/rules.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { sql, and, eq, ne } from 'drizzle-orm';
import { rowsOf } from '#server/platform/db/sql.ts';
import { refusal } from '#server/platform/refusal.ts';
import { monthOf } from '#contract/days.ts';
import { minus, sum } from '#contract/money.ts';
import { loadFacts, noFacts } from '#server/features/money/tariffs/facts.ts';
import { loadAdultCounter } from '#server/features/care/index.ts';
import { firstPaidDay } from '#contract/features/money/contracts/rules.ts';
import { billShares } from '#server/features/people/children/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type Counter, spanOf, type BookingWish } from '#server/features/planning/index.ts';
import {
  type ChildMonthFacts,
  amountOf,
  contractOfDay,
  priceChild,
  type MonthTerms,
} from '#server/features/money/tariffs/child-month.ts';

const noContract = () =>
  refusal(409, 'no_contract', {
    fr: "Aucun contrat de l'enfant ne couvre ce jour. La structure doit d'abord en faire un, même occasionnel.",
    en: 'None of the child’s contracts covers that day. The centre must first make one, even an occasional one.',
    field: 'date',
  });

const notTheirContract = () =>
  refusal(409, 'not_their_contract', {
    fr: "Ce jour relève d'un contrat à un autre nom. Contactez la structure.",
    en: 'That day falls under a contract in another name. Contact the centre.',
    field: 'date',
  });

const whoseDay = () =>
  refusal(409, 'whose_day', {
    fr: 'Chaque parent a son contrat : indiquez pour lequel vous réservez.',
    en: 'Each parent has their own contract: say which of them the booking is for.',
    field: 'parentId',
  });

const settlingIn = () =>
  refusal(409, 'settling_in', {
    fr: "Pendant l'adaptation, les horaires se fixent avec la structure.",
    en: 'During settling-in, hours are agreed with the centre.',
    field: 'date',
  });

async function shareOf({ tx }: Scope, { childId, parentId, date }: BookingWish): Promise<number> {
  const [row] = await rowsOf<{ share: number }>(
    tx,
    sql`select share from ${billShares} where child_id = ${childId} and parent_id = ${parentId}
      and from_month = (select max(from_month) from ${billShares} where child_id = ${childId} and from_month <= ${monthOf(date)})`,
  );
  return row?.share ?? 0;
}

/** Outside a contract, a day costs the daily rate, which must not fall on a family that pays by the hour. */
async function paysByTheDay(
  { tx, center }: Scope,
  { childId, date }: BookingWish,
  { rates }: MonthTerms,
): Promise<boolean> {
  if ((await tx.$count(contracts, and(eq(contracts.childId, childId), ne(contracts.tariff, 'per_day')))) > 0)
    return false;
  return (center.billsBy ?? 'per_day') === 'per_day' || rateInForce(rates, date) !== undefined;
}

/** The month is priced with the hours and without, so that the quote cannot differ from the invoice. */
async function quote(scope: Scope, wish: BookingWish): ReturnType<Counter['quote']> {
  const { childId, parentId, date } = wish;
  const month = monthOf(date);
  const { terms, children } = await loadFacts(scope.tx, month, { childIds: [childId] });
  const before = children.get(childId) ?? noFacts();
  const after = {
    ...before,
    planned: [...before.planned, date],
    booked: [...(before.booked ?? []), { date, parentId, spans: [spanOf(wish)] }],
  };

  const contract = contractOfDay(after, date, terms);
  if (contract === undefined) throw parentId ? notTheirContract() : whoseDay();
  if (contract === null && !(await paysByTheDay(scope, wish, terms))) throw noContract();
  if (parentId && contract?.parentId && contract.parentId !== parentId) throw notTheirContract();
  if (contract && date < firstPaidDay(contract)) throw settlingIn();

  const costOf = (facts: ChildMonthFacts) => sum(priceChild(facts, month, terms).charges.map(amountOf));
  const share = contract?.parentId || !parentId ? 100 : await shareOf(scope, wish);
  return { price: share === 0 ? null : minus(costOf(after), costOf(before)), isShared: share < 100 };
}

export const bookingCounter: Counter = {
  quote,
  reservedOn,
  adultCounter: loadAdultCounter,
};
