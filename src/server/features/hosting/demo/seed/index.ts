import { addMonthsToDay } from '#contract/days.ts';
import { cents } from '#contract/money.ts';
import { changeSettings } from '#server/features/office/settings/commands.ts';
import type { Scope } from '#server/platform/scope.ts';
import { seedAbsences } from './absences.ts';
import { seedActivities } from './activities.ts';
import { seedBilling } from './billing.ts';
import { seedClosures } from './closures.ts';
import { seedContracts } from './contracts.ts';
import { seedCotisations } from './cotisations.ts';
import { seedDocuments } from './documents.ts';
import { seedFeed } from './feed.ts';
import { seedHouseholds } from './households.ts';
import { seedPastDays } from './past-days.ts';
import { seedPeople, town } from './people.ts';
import { seedPlanning } from './planning.ts';
import { seedReports } from './reports.ts';
import { seedSafety } from './safety.ts';
import { seedStaffing } from './staffing.ts';
import { seedToday } from './today.ts';

export async function seedDemo(scope: Scope): Promise<void> {
  await changeSettings(scope, {
    ...town,
    address: '12 rue des Lucioles',
    siret: '00000000000000',
    phone: '04 65 71 00 12',
    dailyRate: cents(1850),
    dailyRateFrom: addMonthsToDay(scope.today, -12),
  });
  const cast = await seedPeople(scope);
  await seedDocuments(scope, cast);
  await seedCotisations(scope, cast);
  await seedClosures(scope);
  await seedPlanning(scope, cast);
  await seedHouseholds(scope, cast);
  await seedContracts(scope, cast);
  await seedSafety(scope, cast);
  await seedAbsences(scope, cast);
  await seedPastDays(scope);
  await seedToday(scope);
  await seedStaffing(scope, cast);
  await seedBilling(scope);
  await seedActivities(scope, cast);
  await seedReports(scope, cast);
  await seedFeed(scope, cast);
}
