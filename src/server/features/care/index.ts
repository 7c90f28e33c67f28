import { rotaFeature } from './rota/index.ts';
import { findOwnShifts } from './rota/published.ts';
import { calendarLinksFeature } from '#server/features/planning/index.ts';
import { doorFeature } from './door/index.ts';
import { conversationsFeature } from './conversations/index.ts';
import { announcementsFeature } from './announcements/index.ts';
import { kitchenFeature } from './kitchen/index.ts';
import { weekFeature } from './week/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { activitiesFeature } from './activities/index.ts';
import { todayFeature } from './attendance/board-routes.ts';
import { attendanceFeature } from './attendance/index.ts';
import { childDayFeature } from './attendance/timeline-routes.ts';
import { dailyLogFeature } from './daily-log/index.ts';
import { feedFeature } from './feed/index.ts';
import { uploadsFeature } from './feed/uploads.ts';
import { reportsFeature } from './reports/index.ts';
import { safetyFeature } from './safety/index.ts';
import { staffingFeature } from './staffing/index.ts';

/* What happens during the day. Other domains may import this file and the features' `tables.ts`, and nothing else. */

export const careFeatures: Feature[] = [
  weekFeature,
  kitchenFeature,
  safetyFeature,
  attendanceFeature,
  dailyLogFeature,
  staffingFeature,
  rotaFeature,
  calendarLinksFeature(findOwnShifts),
  childDayFeature,
  todayFeature,
  activitiesFeature,
  reportsFeature,
  feedFeature,
  uploadsFeature,
  conversationsFeature,
  announcementsFeature,
  doorFeature,
];

export { findActivities } from './activities/queries.ts';
export { dropAnnouncementsBefore } from './announcements/commands.ts';
export { dropMessagesBefore } from './conversations/commands.ts';
export { seesMediaOf } from './feed/policy.ts';
export { quotaOf, storedBytes } from './feed/quota.ts';
export { dropPostsOf } from './feed/writes.ts';
export { tellOfAvailability } from './rota/leave.ts';
export { describePublished } from './rota/published.ts';
export { changeHealth } from './safety/commands.ts';
export { loadAdultCounter } from './staffing/forecast.ts';
export { describeRatio } from './staffing/presence.ts';
