import { monthNumberOf, yearOf, type Month } from '#contract/days.ts';
import type * as billing from '#contract/features/money/billing/endpoints.ts';
import type * as psu from '#contract/features/money/psu/endpoints.ts';
import type * as centers from '#contract/features/office/settings/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof billing & typeof centers & typeof psu>();

export function pathOf(month: Month) {
  return { year: yearOf(month), month: monthNumberOf(month) };
}

/** Always fetched afresh: these are the figures that an admin is about to freeze. */
export function statementsQuery(month: Month) {
  return { ...api.query('GET /api/payment-history/{year}/{month}', pathOf(month)), staleTime: 0 };
}

export const balancesQuery = api.query('GET /api/payment-history/balances');

export const accountQuery = (id: string) => ({
  ...api.query('GET /api/parent/{id}/account', { id }),
  staleTime: 0,
});
