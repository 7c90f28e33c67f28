import type * as accounts from '#contract/features/identity/accounts/endpoints.ts';
import type * as demo from '#contract/features/hosting/demo/endpoints.ts';
import type * as subscriptions from '#contract/features/hosting/subscriptions/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof accounts & typeof demo & typeof subscriptions>();
