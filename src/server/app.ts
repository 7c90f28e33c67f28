import { absencesFeature } from './features/absences/index.ts';
import { accountsFeature } from './features/accounts/index.ts';
import { activitiesFeature } from './features/activities/index.ts';
import { adminsFeature } from './features/admins/index.ts';
import { allowancesFeature } from './features/allowances/index.ts';
import { archiveFeature } from './features/archive/index.ts';
import { assignmentsFeature } from './features/assignments/index.ts';
import { assistantFeature } from './features/assistant/index.ts';
import { attendanceFeature } from './features/attendance/index.ts';
import { auditTrailFeature } from './features/audit-trail/index.ts';
import { billingFeature } from './features/billing/index.ts';
import { bookkeepingFeature } from './features/bookkeeping/index.ts';
import { calendarLinksFeature } from './features/calendar-links/index.ts';
import { centersFeature } from './features/centers/index.ts';
import { certificatesFeature } from './features/certificates/index.ts';
import { childDayFeature } from './features/child-day/index.ts';
import { childrenFeature } from './features/children/index.ts';
import { closuresFeature } from './features/closures/index.ts';
import { consentFeature } from './features/consent/index.ts';
import { contractsFeature } from './features/contracts/index.ts';
import { cotisationsFeature } from './features/cotisations/index.ts';
import { dailyLogFeature } from './features/daily-log/index.ts';
import { dashboardFeature } from './features/dashboard/index.ts';
import { demoFeature } from './features/demo/index.ts';
import { emailLogFeature } from './features/email-log/index.ts';
import { erasureFeature } from './features/erasure/index.ts';
import { exportFeature } from './features/export/index.ts';
import { feedFeature } from './features/feed/index.ts';
import { geodataFeature } from './features/geodata/index.ts';
import { nanniesFeature } from './features/nannies/index.ts';
import { notificationsFeature } from './features/notifications/index.ts';
import { parentsFeature } from './features/parents/index.ts';
import { prescriptionsFeature } from './features/prescriptions/index.ts';
import { profileFeature } from './features/profile/index.ts';
import { psuFeature } from './features/psu/index.ts';
import { pushFeature } from './features/push/index.ts';
import { remindersFeature } from './features/reminders/index.ts';
import { reportsFeature } from './features/reports/index.ts';
import { reviewsFeature } from './features/reviews/index.ts';
import { rosterImportFeature } from './features/roster-import/index.ts';
import { safetyFeature } from './features/safety/index.ts';
import { siteFeature } from './features/site/index.ts';
import { staffingFeature } from './features/staffing/index.ts';
import { subscriptionsFeature } from './features/subscriptions/index.ts';
import { systemFeature } from './features/system/index.ts';
import { todayFeature } from './features/today/index.ts';
import { uploadsFeature } from './features/uploads/index.ts';
import type { Feature } from './platform/feature.ts';

export const features: Feature[] = [
  absencesFeature,
  accountsFeature,
  activitiesFeature,
  adminsFeature,
  allowancesFeature,
  archiveFeature,
  assignmentsFeature,
  assistantFeature,
  attendanceFeature,
  auditTrailFeature,
  billingFeature,
  bookkeepingFeature,
  calendarLinksFeature,
  centersFeature,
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
