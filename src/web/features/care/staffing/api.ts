import type * as staffing from '#contract/features/care/staffing/endpoints.ts';
import type * as centers from '#contract/features/office/settings/endpoints.ts';
import { client } from '#web/lib/api.ts';
import { follows } from '#web/lib/live.ts';

export const api = client<typeof centers & typeof staffing>();
export const ratioTopics = follows('attendance', 'staffing', 'children', 'absences', 'planning');

export const staffingQuery = { ...api.query('GET /api/staffing'), meta: ratioTopics };
