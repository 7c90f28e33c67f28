import type * as childDay from '#contract/features/care/daily-log/child-day-endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof childDay>();
