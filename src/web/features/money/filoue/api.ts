import type * as filoue from '#contract/features/money/filoue/endpoints.ts';
import type * as settings from '#contract/features/office/settings/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof filoue & typeof settings>();
