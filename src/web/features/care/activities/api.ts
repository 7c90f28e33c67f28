import type * as activities from '#contract/features/care/activities/endpoints.ts';
import type * as nannies from '#contract/features/people/nannies/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof activities & typeof nannies>();
