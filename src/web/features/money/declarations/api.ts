import type * as declarations from '#contract/features/money/declarations/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof declarations>();
