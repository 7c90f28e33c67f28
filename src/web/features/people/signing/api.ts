import type * as signing from '#contract/features/people/signing/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof signing>();
