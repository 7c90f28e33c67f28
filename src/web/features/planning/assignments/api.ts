import type * as assignments from '#contract/features/planning/assignments/endpoints.ts';
import type * as calendarLinks from '#contract/features/planning/calendar-links/endpoints.ts';
import type * as children from '#contract/features/people/children/endpoints.ts';
import type * as dashboard from '#contract/features/office/dashboard/endpoints.ts';
import type * as nannies from '#contract/features/people/nannies/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<
  typeof assignments & typeof calendarLinks & typeof children & typeof dashboard & typeof nannies
>();
