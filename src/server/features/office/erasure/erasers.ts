import { eraseFromAbsences } from '#server/features/planning/absences/erasure.ts';
import { eraseFromAttendance } from '#server/features/care/attendance/erasure.ts';
import { eraseFromBilling } from '#server/features/money/billing/erasure.ts';
import { eraseFromChildren } from '#server/features/people/children/erasure.ts';
import { eraseFromDailyLog } from '#server/features/care/daily-log/erasure.ts';
import { eraseFromChildDay } from '#server/features/care/day/erasure.ts';
import { eraseFromFeed } from '#server/features/care/feed/erasure.ts';
import { eraseFromNannies } from '#server/features/people/nannies/erasure.ts';
import { eraseFromNotifications } from '#server/features/identity/notifications/erasure.ts';
import { eraseFromParents } from '#server/features/people/parents/erasure.ts';
import { eraseFromPrescriptions } from '#server/features/people/prescriptions/erasure.ts';
import { eraseFromPsu } from '#server/features/money/psu/erasure.ts';
import { eraseFromReports } from '#server/features/care/reports/erasure.ts';
import { eraseFromSafety } from '#server/features/care/safety/erasure.ts';
import { eraseFromStaffing } from '#server/features/care/staffing/erasure.ts';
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
