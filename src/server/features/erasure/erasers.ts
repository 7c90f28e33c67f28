import { eraseFromAbsences } from '#server/features/absences/erasure.ts';
import { eraseFromAttendance } from '#server/features/attendance/erasure.ts';
import { eraseFromBilling } from '#server/features/billing/erasure.ts';
import { eraseFromChildDay } from '#server/features/child-day/erasure.ts';
import { eraseFromChildren } from '#server/features/children/erasure.ts';
import { eraseFromDailyLog } from '#server/features/daily-log/erasure.ts';
import { eraseFromFeed } from '#server/features/feed/erasure.ts';
import { eraseFromNannies } from '#server/features/nannies/erasure.ts';
import { eraseFromNotifications } from '#server/features/notifications/erasure.ts';
import { eraseFromParents } from '#server/features/parents/erasure.ts';
import { eraseFromPrescriptions } from '#server/features/prescriptions/erasure.ts';
import { eraseFromPsu } from '#server/features/psu/erasure.ts';
import { eraseFromReports } from '#server/features/reports/erasure.ts';
import { eraseFromSafety } from '#server/features/safety/erasure.ts';
import { eraseFromStaffing } from '#server/features/staffing/erasure.ts';
import type { Eraser } from '#server/platform/erasure.ts';
import { eraseFromMailLog } from '#server/platform/mail/erasure.ts';

/** `test/guards/personal-data.api.test.ts` fails until each table that names a person is accounted for. */
export const erasers: Eraser[] = [
  eraseFromAbsences,
  // Before `eraseFromChildren`, which removes the links that it reads.
  eraseFromAttendance,
  eraseFromBilling,
  eraseFromChildDay,
  eraseFromChildren,
  eraseFromDailyLog,
  eraseFromFeed,
  eraseFromMailLog,
  eraseFromNannies,
  eraseFromNotifications,
  eraseFromParents,
  eraseFromPrescriptions,
  eraseFromPsu,
  eraseFromReports,
  eraseFromSafety,
  eraseFromStaffing,
];
