import type * as childDay from '#contract/features/care/daily-log/child-day-endpoints.ts';
import { client } from '#web/lib/api.ts';
import { follows } from '#web/lib/live.ts';

export const api = client<typeof childDay>();
export const dayTopics = follows('attendance', 'log', 'absences', 'safety', 'children', 'planning');
