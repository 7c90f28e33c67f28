import { effectivePlan } from '#server/access/plan.ts';
import { notify } from '#server/features/identity/index.ts';
import { adminAccounts } from '#server/features/people/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { inEachCenter, type Scope } from '#server/platform/scope.ts';
import { remindOfCotisations } from './cotisations.ts';
import { trialMessage } from './messages.ts';
import { isDecentHour, trialNotice } from './rules.ts';
import { claim, forgetOldReminders } from './sent.ts';

async function remindOfTrial(scope: Scope): Promise<void> {
  const due = trialNotice(scope.center, scope.now);
  if (!due || effectivePlan(scope) !== 'decouverte') return;
  const [claimed] = await claim(scope, [{ key: `trial ${due.endsOn} ${due.notice}` }]);
  if (!claimed) return;

  const admins = await adminAccounts(scope);
  await notify(
    scope,
    admins.map(({ accountId }) => trialMessage(accountId, scope, due.endsOn)),
  );
}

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
