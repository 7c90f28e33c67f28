import { sum, sumEuros, toEuros } from '#contract/money.ts';
import { rightsOf } from '#server/access/rights.ts';
import { hasExpired } from '#server/access/plan.ts';
import { findTodo } from '#server/features/office/todo/index.ts';
import { findBalances, loadLedger } from '#server/features/money/index.ts';
import { findAccount, inEachCenterOf } from '#server/features/identity/index.ts';
import { describeRatio } from '#server/features/care/index.ts';
import {
  comingOn,
  lengthOf,
  loadPlan,
  openIntervalsOn,
  placesIn,
  staysOf,
} from '#server/features/planning/index.ts';
import { type Scope, inCenter } from '#server/platform/scope.ts';
import { type Month, addMonths, firstDayOf, lastDayOf, monthOf } from '#contract/days.ts';
import type { Language } from '#contract/language.ts';
import { Exchange } from '#server/platform/http/exchange.ts';
import { CenterOverview } from '#contract/features/office/centers/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';

async function describeToday(caller: Caller): Promise<CenterOverview['today']> {
  const month = monthOf(caller.today);
  const plan = await loadPlan(caller, firstDayOf(month), lastDayOf(month));
  let booked = 0;
  let offered = 0;
  for (const date of plan.days.keys()) {
    booked += lengthOf(staysOf(comingOn(plan, date)));
    offered += lengthOf(openIntervalsOn(plan, date)) * (placesIn(plan, date) ?? 0);
  }
  const { children, adults, requiredAdults: required } = await describeRatio(caller);
  return {
    children: children.count,
    adults,
    required,
    occupancy: offered > 0 ? Math.round((100 * booked) / offered) : null,
  };
}

async function describeMoney(caller: Caller): Promise<CenterOverview['money']> {
  const totalOf = async (month: Month) =>
    toEuros(sum((await loadLedger(caller.tx, month)).statements.map(({ total }) => total)));
  return {
    lastMonth: await totalOf(addMonths(monthOf(caller.today), -1)),
    thisMonth: await totalOf(monthOf(caller.today)),
    overdue: sumEuros((await findBalances(caller)).map(({ overdue }) => overdue)),
  };
}

/** With the rights that the account has in this very centre. */
async function describeCenter(
  scope: Scope,
  accountId: string,
  language: Language,
): Promise<CenterOverview[]> {
  const account = await findAccount(scope.tx, accountId);
  if (!account?.hasRole || !rightsOf(account).managesMoney) return [];
  const { id, name, requiresSecondFactor } = scope.center;
  const center = {
    id,
    name,
    hasExpired: hasExpired(scope),
    mustEnrol: requiresSecondFactor && !account.login?.hasSecondFactor,
  };
  if (center.mustEnrol) return [{ ...center, todo: [] }];
  const caller = {
    ...scope,
    language,
    actor: { ...account, ...rightsOf(account), accountId, sessionId: '' },
  };
  const today = caller.actor.managesCare ? await describeToday(caller) : undefined;
  return [{ ...center, today, money: await describeMoney(caller), todo: await findTodo(caller) }];
}

/** Each centre is read in a transaction of its own, under its own row-level security. */
export async function prepareOverview(caller: Caller) {
  const memberships = await inEachCenterOf(caller, caller.actor.accountId, async ({ center }, accountId) => ({
    centerId: center.id,
    accountId,
  }));
  return async ({ services, language }: Exchange) => {
    const all: CenterOverview[] = [];
    for (const { centerId, accountId } of memberships)
      all.push(
        ...((await inCenter(services, centerId, (scope) => describeCenter(scope, accountId, language))) ??
          []),
      );
    return all;
  };
}
