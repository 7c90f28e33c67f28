import type * as reviews from '#contract/features/hosting/reviews/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof reviews>();

export const pollMilliseconds = 30_000;
