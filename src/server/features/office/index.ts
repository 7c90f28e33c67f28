import { admissionsImportFeature } from './admissions-import/index.ts';
import { admissionsFeature } from './admissions/index.ts';
import { ownCentersFeature } from './centers/index.ts';
import { searchFeature } from './search/index.ts';
import { todoFeature } from './todo/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { adminsFeature } from './admins/index.ts';
import { archiveFeature } from './archive/index.ts';
import { assistantFeature } from './assistant/index.ts';
import { auditTrailFeature } from './audit-trail/index.ts';
import { childCardsFeature } from './cards/children.ts';
import { nannyCardsFeature } from './cards/nannies.ts';
import { parentCardsFeature } from './cards/parents.ts';
import { dashboardFeature } from './dashboard/index.ts';
import { emailLogFeature } from './email-log/index.ts';
import { erasureFeature } from './erasure/index.ts';
import { exportFeature } from './export/index.ts';
import { profileFeature } from './profile/index.ts';
import { rosterImportFeature } from './roster-import/index.ts';
import { settingsFeature } from './settings/index.ts';

/* What combines the earlier domains. Other domains may import this file and the features' `tables.ts`, and nothing else. */

export const officeFeatures: Feature[] = [
  dashboardFeature,
  todoFeature,
  searchFeature,
  assistantFeature,
  rosterImportFeature,
  admissionsFeature,
  admissionsImportFeature,
  archiveFeature,
  exportFeature,
  erasureFeature,
  auditTrailFeature,
  emailLogFeature,
  adminsFeature,
  profileFeature,
  childCardsFeature,
  nannyCardsFeature,
  parentCardsFeature,
  settingsFeature,
  ownCentersFeature,
];

export { admissionsFeature };

export { createChildCard } from './cards/child-edits.ts';
export { exportNeeded, holdsSuperAdmin, wrongCenterName } from './erasure/messages.ts';
export { changeSettings } from './settings/commands.ts';
