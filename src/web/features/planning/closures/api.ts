import type * as closures from '#contract/features/planning/closures/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof closures>();
