import type * as admins from '#contract/features/admins/endpoints.ts';
import type * as centers from '#contract/features/centers/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof admins & typeof centers>();
