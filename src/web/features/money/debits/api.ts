import type * as debits from '#contract/features/money/debits/endpoints.ts';
import type * as settings from '#contract/features/office/settings/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof debits & typeof settings>();
