import type * as allowances from '#contract/features/money/allowances/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof allowances>();
