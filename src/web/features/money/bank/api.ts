import type * as bank from '#contract/features/money/bank/endpoints.ts';
import type * as billing from '#contract/features/money/billing/endpoints.ts';
import type * as debits from '#contract/features/money/debits/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof bank & typeof billing & typeof debits>();
