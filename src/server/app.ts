import { accountsFeature } from './features/accounts/index.ts';
import { adminsFeature } from './features/admins/index.ts';
import { archiveFeature } from './features/archive/index.ts';
import { assignmentsFeature } from './features/assignments/index.ts';
import { auditTrailFeature } from './features/audit-trail/index.ts';
import { billingFeature } from './features/billing/index.ts';
import { calendarLinksFeature } from './features/calendar-links/index.ts';
import { centersFeature } from './features/centers/index.ts';
import { childrenFeature } from './features/children/index.ts';
import { consentFeature } from './features/consent/index.ts';
import { dashboardFeature } from './features/dashboard/index.ts';
import { demoFeature } from './features/demo/index.ts';
import { geodataFeature } from './features/geodata/index.ts';
import { nanniesFeature } from './features/nannies/index.ts';
import { parentsFeature } from './features/parents/index.ts';
import { prescriptionsFeature } from './features/prescriptions/index.ts';
import { profileFeature } from './features/profile/index.ts';
import { systemFeature } from './features/system/index.ts';
import type { Feature } from './platform/feature.ts';

export const features: Feature[] = [
  accountsFeature,
  adminsFeature,
  archiveFeature,
  assignmentsFeature,
  auditTrailFeature,
  billingFeature,
  calendarLinksFeature,
  centersFeature,
  childrenFeature,
  consentFeature,
  dashboardFeature,
  demoFeature,
  geodataFeature,
  nanniesFeature,
  parentsFeature,
  prescriptionsFeature,
  profileFeature,
  systemFeature(() => features),
];
