import type * as psu from '#contract/features/money/psu/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof psu>();
