import type * as nannies from '#contract/features/people/nannies/endpoints.ts';
import type * as sections from '#contract/features/people/sections/endpoints.ts';
import type * as occupancy from '#contract/features/planning/occupancy/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof sections & typeof nannies & typeof occupancy>();
