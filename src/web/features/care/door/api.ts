import { client } from '#web/lib/api.ts';
import type * as door from '#contract/features/care/door/endpoints.ts';

export const api = client<typeof door>();
