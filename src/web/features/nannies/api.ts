import type * as archive from '#contract/features/archive/endpoints.ts';
import type * as centers from '#contract/features/centers/endpoints.ts';
import type * as nannies from '#contract/features/nannies/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof nannies & typeof archive & typeof centers>();
