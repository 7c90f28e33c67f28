import { leaveOf } from '#server/features/money/contracts/queries.ts';
import { centerDeletionFeature } from '#server/features/hosting/subscriptions/center-deletion.ts';
import { absenceReviewFeature } from '#server/features/money/tariffs/absence-review.ts';
import { absencesFeature } from './features/planning/absences/index.ts';
import { accountsFeature } from './features/identity/accounts/index.ts';
import { activitiesFeature } from './features/care/activities/index.ts';
import { adminsFeature } from './features/office/admins/index.ts';
import { allowancesFeature } from './features/money/allowances/index.ts';
import { archiveFeature } from './features/office/archive/index.ts';
import { assignmentsFeature } from './features/planning/assignments/index.ts';
import { assistantFeature } from './features/office/assistant/index.ts';
import { attendanceFeature } from './features/care/attendance/index.ts';
import { auditTrailFeature } from './features/office/audit-trail/index.ts';
import { billingFeature } from './features/money/billing/index.ts';
import { bookkeepingFeature } from './features/money/bookkeeping/index.ts';
import { calendarLinksFeature } from './features/planning/calendar-links/index.ts';
import { childrenFeature } from './features/office/cards/children.ts';
import { nanniesFeature } from './features/office/cards/nannies.ts';
import { parentsFeature } from './features/office/cards/parents.ts';
import { certificatesFeature } from './features/money/certificates/index.ts';
import { consentFeature } from './features/people/children/consent-routes.ts';
import { closuresFeature } from './features/planning/closures/index.ts';
import { contractsFeature } from './features/money/contracts/index.ts';
import { cotisationsFeature } from './features/money/cotisations/index.ts';
import { dailyLogFeature } from './features/care/daily-log/index.ts';
import { dashboardFeature } from './features/office/dashboard/index.ts';
import { childDayFeature } from './features/care/day/child-day.ts';
import { todayFeature } from './features/care/day/today.ts';
import { demoFeature } from './features/hosting/demo/index.ts';
import { emailLogFeature } from './features/office/email-log/index.ts';
import { erasureFeature } from './features/office/erasure/index.ts';
import { exportFeature } from './features/office/export/index.ts';
import { feedFeature } from './features/care/feed/index.ts';
import { uploadsFeature } from './features/care/feed/uploads.ts';
import { geodataFeature } from './features/identity/geodata/index.ts';
import { notificationsFeature } from './features/identity/notifications/index.ts';
import { prescriptionsFeature } from './features/people/prescriptions/index.ts';
import { profileFeature } from './features/office/profile/index.ts';
import { psuFeature } from './features/money/psu/index.ts';
import { pushFeature } from './features/identity/push/index.ts';
import { remindersFeature } from './features/money/reminders/index.ts';
import { reportsFeature } from './features/care/reports/index.ts';
import { reviewsFeature } from './features/hosting/reviews/index.ts';
import { rosterImportFeature } from './features/office/roster-import/index.ts';
import { safetyFeature } from './features/care/safety/index.ts';
import { settingsFeature } from './features/office/settings/index.ts';
import { siteFeature } from './features/hosting/site/index.ts';
import { staffingFeature } from './features/care/staffing/index.ts';
import { subscriptionsFeature } from './features/hosting/subscriptions/index.ts';
import { systemFeature } from './features/hosting/system/index.ts';
import type { Feature } from './platform/feature.ts';

export const features: Feature[] = [
  absencesFeature,
  accountsFeature,
  activitiesFeature,
  adminsFeature,
  allowancesFeature,
  archiveFeature,
  absenceReviewFeature,
  centerDeletionFeature,
  assignmentsFeature(leaveOf),
  assistantFeature,
  attendanceFeature,
  auditTrailFeature,
  billingFeature,
  bookkeepingFeature,
  calendarLinksFeature,
  settingsFeature,
  certificatesFeature,
  childDayFeature,
  childrenFeature,
  closuresFeature,
  consentFeature,
  contractsFeature,
  cotisationsFeature,
  dailyLogFeature,
  dashboardFeature,
  demoFeature,
  emailLogFeature,
  erasureFeature,
  exportFeature,
  feedFeature,
  geodataFeature,
  nanniesFeature,
  notificationsFeature,
  parentsFeature,
  prescriptionsFeature,
  profileFeature,
  psuFeature,
  pushFeature,
  remindersFeature,
  reportsFeature,
  reviewsFeature,
  rosterImportFeature,
  safetyFeature,
  siteFeature,
  staffingFeature,
  subscriptionsFeature,
  systemFeature(() => features),
  todayFeature,
  uploadsFeature,
];
