import { client } from '#web/lib/api.ts';
import type * as leave from '#contract/features/money/leave/endpoints.ts';
import type * as settings from '#contract/features/office/settings/endpoints.ts';

export const api = client<typeof leave & typeof settings>();
