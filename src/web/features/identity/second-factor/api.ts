import { client } from '#web/lib/api.ts';
import type * as secondFactor from '#contract/features/identity/second-factor/endpoints.ts';

export const api = client<typeof secondFactor>();
