import { monthNumberOf, yearOf, type Month } from '#contract/days.ts';
import type * as billing from '#contract/features/billing/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof billing>();

export function pathOf(month: Month) {
  return { year: yearOf(month), month: monthNumberOf(month) };
}
