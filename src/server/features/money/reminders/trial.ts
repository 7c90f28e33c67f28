import { effectivePlan } from '#server/access/plan.ts';
import { notify } from '#server/features/identity/index.ts';
import { adminAccounts } from '#server/features/people/index.ts';
import type { Scope } from '#server/platform/scope.ts';
import { trialMessage } from './messages.ts';
import { trialNotice } from './rules.ts';
import { claim } from './sent.ts';

export async function remindOfTrial(scope: Scope): Promise<void> {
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
