import type * as centers from '#contract/features/centers/endpoints.ts';
import type * as staffing from '#contract/features/staffing/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof centers & typeof staffing>();
