import type { Plan } from '#contract/features/centers/rules.ts';
import type { Scope } from '#server/platform/scope.ts';

type Setting = Pick<Scope, 'center' | 'config'>;

/** Whether the centre has everything without paying. */
export function needsNoSubscription({ center, config }: Setting): boolean {
  return config.SUBSCRIPTIONS === 'off' || center.isDemo || center.hasSuperAdmin;
}

/** What the centre may use. Ask this, never `center.plan`, which is only what it has bought or been given. */
export function effectivePlan(setting: Setting): Plan {
  return needsNoSubscription(setting) ? 'pro' : setting.center.plan;
}

/** A centre whose subscription ends is back on Découverte, with whatever is left of its trial. */
export function hasExpired(setting: Setting & Pick<Scope, 'now'>): boolean {
  return effectivePlan(setting) === 'decouverte' && setting.center.trialEndsAt <= setting.now;
}
