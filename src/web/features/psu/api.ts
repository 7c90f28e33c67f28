import type * as psu from '#contract/features/psu/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof psu>();
