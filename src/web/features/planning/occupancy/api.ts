import type * as week from '#contract/features/care/week/endpoints.ts';
import type * as settings from '#contract/features/office/settings/endpoints.ts';
import type * as occupancy from '#contract/features/planning/occupancy/endpoints.ts';
import { client } from '#web/lib/api.ts';
import { follows } from '#web/lib/live.ts';

export const api = client<typeof occupancy & typeof week & typeof settings>();

export const bookingTopics = follows('planning', 'absences', 'children');
