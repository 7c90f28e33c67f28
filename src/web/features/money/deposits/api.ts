import type * as deposits from '#contract/features/money/deposits/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof deposits>();
