import type { Plan } from '#contract/features/identity/centers/rules.ts';
import { dayAt } from '#contract/days.ts';
import type { Standing } from '#contract/features/hosting/subscriptions/endpoints.ts';
import type { Exemption } from '#contract/features/hosting/subscriptions/rules.ts';
import { refusal } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';

type Setting = Pick<Scope, 'center' | 'config'>;
type Moment = Setting & Pick<Scope, 'now'>;

export function exemptionOf({ center, config }: Setting): Exemption | null {
  if (center.isDemo) return 'demo';
  if (config.SUBSCRIPTIONS === 'off') return 'subscriptions_off';
  return center.hasSuperAdmin ? 'super_admin' : null;
}

/** What the centre may use. Ask this, never `center.plan`, which is only what it has bought or been given. */
export function effectivePlan(setting: Setting): Plan {
  return exemptionOf(setting) ? 'pro' : setting.center.plan;
}

/** A centre whose subscription ends is back on Découverte, with whatever is left of its trial. */
export function hasExpired(moment: Moment): boolean {
  return effectivePlan(moment) === 'decouverte' && moment.center.trialEndsAt <= moment.now;
}

export function standingOf(moment: Moment): Standing {
  const { trialEndsAt, timeZone } = moment.center;
  const plan = effectivePlan(moment);
  return {
    plan,
    exemption: exemptionOf(moment),
    trialEndsOn: plan === 'decouverte' ? dayAt(trialEndsAt, timeZone) : null,
    hasExpired: hasExpired(moment),
  };
}

export function subscriptionRequired({ isAdmin }: { isAdmin: boolean }, subscribeToken?: string) {
  const nextStep = isAdmin
    ? { fr: 'Choisissez une formule pour continuer', en: 'Choose a plan to carry on' }
    : { fr: 'Prévenez la direction', en: 'Let its director know' };
  return refusal(402, 'subscription_required', {
    fr: `L'essai ou l'abonnement de votre structure a pris fin. ${nextStep.fr} : toutes les données sont conservées.`,
    en: `Your centre’s trial or subscription has ended. ${nextStep.en}: all data is kept.`,
    extra: { subscribeToken },
  });
}
