import type * as review from '#contract/features/money/income-review/endpoints.ts';
import type * as psu from '#contract/features/money/psu/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof review & typeof psu>();
