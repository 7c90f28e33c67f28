import { addMonthsToDay } from '#contract/days.ts';
import { centerModules } from '#contract/features/identity/centers/rules.ts';
import { cents } from '#contract/money.ts';
import { careFeatures } from '#server/features/care/index.ts';
import { moneyFeatures } from '#server/features/money/index.ts';
import { changeSettings, admissionsFeature } from '#server/features/office/index.ts';
import { peopleFeatures } from '#server/features/people/index.ts';
import { planningFeatures } from '#server/features/planning/index.ts';
import type { Scope } from '#server/platform/scope.ts';
import { seedPeople, town } from './people.ts';

export async function seedDemo(scope: Scope): Promise<void> {
  await changeSettings(scope, {
    ...town,
    places: 24,
    modules: [...centerModules],
    billsBy: 'psu',
    leaveWeeks: 3,
    contractClauses:
      'Le règlement de fonctionnement, remis à la famille, fait partie du contrat. Un départ s’annonce par écrit, deux mois à l’avance.',
    openingHours: [1, 2, 3, 4, 5].map((weekday) => ({ weekday, start: '07:30', end: '18:30' })),
    address: '12 rue des Lucioles',
    siret: '00000000000000',
    phone: '04 65 71 00 12',
    dailyRate: cents(1850),
    dailyRateFrom: addMonthsToDay(scope.today, -12),
  });
  const cast = await seedPeople(scope);
  const features = [
    ...peopleFeatures,
    ...planningFeatures,
    ...careFeatures,
    ...moneyFeatures,
    admissionsFeature,
  ];
  for (const { seedsRecords } of features) await seedsRecords?.(scope, cast);
  for (const { seedsDays } of features) await seedsDays?.(scope, cast);
}
