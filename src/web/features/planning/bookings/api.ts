import { client } from '#web/lib/api.ts';
import type * as settings from '#contract/features/office/settings/endpoints.ts';
import type * as bookings from '#contract/features/planning/bookings/endpoints.ts';

export const api = client<typeof bookings & typeof settings>();
