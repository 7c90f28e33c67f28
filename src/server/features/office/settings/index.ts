import { forbidden } from '#server/platform/refusal.ts';
import { getCenter } from '#contract/features/office/settings/endpoints.ts';
import {
  getSettings,
  removeBillingRule,
  removeDailyRate,
  updateSettings,
} from '#contract/features/office/settings/endpoints.ts';
import { managers, ownCenter } from '#server/access/policy.ts';
import { removeRate, removeRule } from '#server/features/money/index.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { changeSettings, checkChanger } from './commands.ts';
import { describeSettings } from './queries.ts';

export const settingsFeature: Feature = {
  name: 'centers',
  routes: [
    route(getSettings, { allow: managers.money, handle: describeSettings }),

    route(updateSettings, {
      allow: managers.money,
      audit: 'center.update',
      current: describeSettings,
      async handle(caller, input) {
        await checkChanger(caller, input);
        const rateFrom = await changeSettings(caller, input, caller.language);
        if (rateFrom) {
          await recordAudit(caller, {
            action: 'rate.set',
            accountId: caller.actor.accountId,
            subjectId: rateFrom,
          });
        }
        return describeSettings(caller);
      },
    }),

    route(removeDailyRate, {
      allow: managers.money,
      audit: 'rate.delete',
      subject: ({ from }) => from,
      handle: (caller, { from }) => removeRate(caller, from),
    }),

    route(removeBillingRule, {
      allow: managers.money,
      audit: 'center.update',
      async handle(caller, { rule, from }) {
        if (rule === 'illnessWaitingDays' && !caller.actor.managesPlanning) throw forbidden();
        return removeRule(caller, rule, from);
      },
    }),
    route(getCenter, { allow: ownCenter, handle: ({ center }) => center }),
  ],
};
