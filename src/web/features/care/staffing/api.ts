import type * as centers from '#contract/features/office/settings/endpoints.ts';
import type * as staffing from '#contract/features/care/staffing/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof centers & typeof staffing>();
