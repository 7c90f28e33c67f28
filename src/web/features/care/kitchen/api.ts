import type * as kitchen from '#contract/features/care/kitchen/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof kitchen>();
