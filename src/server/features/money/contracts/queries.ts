import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type { Contract, listContracts } from '#contract/features/money/contracts/endpoints.ts';
import { daysOfLeave, endOf, stateOf } from '#contract/features/money/contracts/rules.ts';
import { toEuros } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import { loadPsuFacts } from '#server/features/money/psu/queries.ts';
import { instalmentWeights } from '#server/features/money/tariffs/instalments.ts';
import { skippedMonthsOf } from '#server/features/money/tariffs/month-weights.ts';
import { listRates } from '#server/features/money/tariffs/rates.ts';
import { children } from '#server/features/people/children/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { alphabetically, jsonList } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import { canAmend, canReopen, type Link } from './endings.ts';
import { knowsHours, knowsPrice } from './policy.ts';
import { paymentsOf, priceOn, settlementFor, type Prices } from './pricing.ts';
import { contracts, type ContractRow } from './tables.ts';

export async function loadPrices(tx: Tx): Promise<Prices> {
  return { psu: await loadPsuFacts(tx), dailyRates: await listRates(tx) };
}

export function loadContracts(caller: Caller, which: SQL | undefined) {
  return caller.tx
    .select({
      row: contracts,
      child: { id: children.id, name: children.name, birthDate: children.birthDate },
      nanny: { id: nannies.id, name: nannies.name },
      holder: parents,
      isPriceShown: knowsPrice(caller),
      successors: jsonList<Link>(
        {
          id: sql`next.id`,
          amendsId: sql`next.amends_id`,
          firstDay: sql`next.first_day`,
          endedOn: sql`next.ended_on`,
          endReason: sql`next.end_reason`,
          resumesUntil: sql`next.resumes_until`,
        },
        sql`from ${contracts} next where next.child_id = ${contracts.childId} and next.amends_id = ${contracts.id}`,
      ),
    })
    .from(contracts)
    .innerJoin(children, eq(children.id, contracts.childId))
    .leftJoin(nannies, eq(nannies.id, contracts.nannyId))
    .leftJoin(parents, eq(parents.id, contracts.parentId))
    .where(and(which, knowsHours(caller)))
    .orderBy(
      alphabetically(children.name),
      children.id,
      contracts.firstDay,
      contracts.createdAt,
      alphabetically(parents.firstName),
      contracts.id,
    );
}

function nearestDay(contract: ContractRow, today: Day): Day {
  const notAfter = today < endOf(contract) ? today : endOf(contract);
  return notAfter > contract.firstDay ? notAfter : contract.firstDay;
}

async function describeAll(caller: Caller, which: SQL | undefined): Promise<Contract[]> {
  const loaded = await loadContracts(caller, which);
  const prices = await loadPrices(caller.tx);
  return loaded.map(({ row, child, nanny, holder, isPriceShown, successors }) => ({
    ...row,
    child,
    nanny,
    state: stateOf(row, caller.today),
    canAmend: canAmend(row),
    canReopen: caller.actor.managesMoney && canReopen(row, successors),
    billing: isPriceShown
      ? {
          ...row,
          instalments: Math.max(1, instalmentWeights(row).length),
          skippedMonths: skippedMonthsOf(row),
          hourlyRate: row.hourlyRate === null ? null : toEuros(row.hourlyRate),
          parent: holder && { id: holder.id, name: joinName(holder) },
          price: priceOn(prices, row, nearestDay(row, caller.today)),
          payments: paymentsOf(prices, row),
          settlement: settlementFor(prices, row),
        }
      : null,
  }));
}

export function findContracts(caller: Caller, { childId, period }: Input<typeof listContracts>) {
  const { firstDay, lastDay, endedOn } = contracts;
  const isCurrent = sql`coalesce(${endedOn}, ${lastDay}) >= greatest(${firstDay}, ${caller.today}::date)`;
  return describeAll(
    caller,
    and(
      childId ? eq(contracts.childId, childId) : undefined,
      period && (period === 'current' ? isCurrent : sql`not (${isCurrent})`),
    ),
  );
}

export async function describeContract(caller: Caller, id: string): Promise<Contract> {
  return found((await describeAll(caller, eq(contracts.id, id)))[0]);
}

export async function leaveOf(tx: Tx, childIds: string[]) {
  const signed = await tx.select().from(contracts).where(inArray(contracts.childId, childIds));
  return signed.flatMap((contract) =>
    daysOfLeave(contract).map((date) => ({ childId: contract.childId, date })),
  );
}
