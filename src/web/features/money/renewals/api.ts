import type * as renewals from '#contract/features/money/renewals/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof renewals>();
