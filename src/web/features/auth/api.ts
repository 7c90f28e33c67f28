import type * as accounts from '#contract/features/accounts/endpoints.ts';
import type * as demo from '#contract/features/demo/endpoints.ts';
import type * as subscriptions from '#contract/features/subscriptions/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof accounts & typeof demo & typeof subscriptions>();
