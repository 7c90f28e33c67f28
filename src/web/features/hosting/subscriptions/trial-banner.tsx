import { daysBetween } from '#contract/days.ts';
import { useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { classes } from '#web/ui/classes.ts';
import { usePricingAddress } from './api.ts';

/** Here, not in the feature's catalogue, which the shell would then have to wait for. */
const texts = {
  fr: {
    soon: ["Votre essai se termine aujourd'hui.", 'Votre essai se termine demain.'],
    left: (days: number) => `Essai gratuit\u00a0: encore ${days}\u00a0jours.`,
    expired: "L'essai ou l'abonnement a pris fin\u00a0: vous pouvez consulter, mais plus modifier.",
    choose: 'Choisir une formule',
  },
  en: {
    soon: ['Your trial ends today.', 'Your trial ends tomorrow.'],
    left: (days: number) => `Free trial: ${days}\u00a0days left.`,
    expired: 'The trial or subscription has ended: you can read, but no longer make changes.',
    choose: 'Choose a plan',
  },
};

/** The countdown is for those who can buy. Once it is over, everyone is told why they cannot write. */
export function TrialBanner() {
  const text = texts[useLanguage()];
  const pricing = usePricingAddress();
  const { center, today, managesCenter } = useMe();
  if (!center.trialEndsOn || !(managesCenter || center.hasExpired)) return null;

  const days = daysBetween(today, center.trialEndsOn);
  const tone = center.hasExpired ? 'bg-rose' : days <= 3 ? 'bg-butter' : 'bg-sky';
  return (
    <p className={classes('px-4 py-1.5 text-center text-[13px] font-medium text-balance print:hidden', tone)}>
      {center.hasExpired ? text.expired : (text.soon[days] ?? text.left(days))}{' '}
      {managesCenter && (
        <a href={pricing} className="link whitespace-nowrap underline">
          {text.choose}
        </a>
      )}
    </p>
  );
}
