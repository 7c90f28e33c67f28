import type * as assignments from '#contract/features/assignments/endpoints.ts';
import type * as calendarLinks from '#contract/features/calendar-links/endpoints.ts';
import type * as children from '#contract/features/children/endpoints.ts';
import type * as dashboard from '#contract/features/dashboard/endpoints.ts';
import type * as nannies from '#contract/features/nannies/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<
  typeof assignments & typeof calendarLinks & typeof children & typeof dashboard & typeof nannies
>();
