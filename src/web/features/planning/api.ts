import type * as assignments from '#contract/features/assignments/endpoints.ts';
import type * as children from '#contract/features/children/endpoints.ts';
import type * as nannies from '#contract/features/nannies/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof assignments & typeof children & typeof nannies>();
