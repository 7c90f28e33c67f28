import type { Feature } from '#server/platform/feature.ts';
import { inEachCenter, type Scope } from '#server/platform/scope.ts';
import { remindOfCotisations } from './cotisations.ts';
import { isDecentHour } from './rules.ts';
import { forgetOldReminders } from './sent.ts';
import { remindOfTrial } from './trial.ts';

/** Looks at what is due now, not at what happened since the last run, so a missed run loses nothing. */
export async function remind(scope: Scope): Promise<void> {
  if (!isDecentHour(scope.now, scope.center.timeZone)) return;
  await remindOfCotisations(scope);
  await remindOfTrial(scope);

  await forgetOldReminders(scope);
}

export const remindersFeature: Feature = {
  name: 'reminders',
  routes: [],
  schedules: [
    { name: 'reminders.send', cron: '5 * * * *', run: (services) => inEachCenter(services, remind) },
  ],
};
