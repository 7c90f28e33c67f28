import { daysBetween, type Day } from '#contract/days.ts';
import type { MemberKind } from '#contract/features/money/cotisations/rules.ts';
import { formatIn } from '#contract/format.ts';
import type { Message } from '#server/features/identity/index.ts';
import type { Scope } from '#server/platform/scope.ts';

const fr = formatIn('fr');
const en = formatIn('en');

export interface Ending {
  kind: MemberKind;
  name: string;
  endsOn: Day;
}

function sentenceOf({ kind, name, endsOn }: Ending) {
  const isOwn = kind === 'nanny';
  return {
    fr: `${isOwn ? 'Votre cotisation' : `La cotisation pour ${name}`} prend fin le ${fr.day(endsOn)}.`,
    en: `${isOwn ? 'Your membership' : `The membership for ${name}`} ends on ${en.day(endsOn)}.`,
  };
}

export function cotisationMessage(accountId: string, endings: Ending[]): Message {
  const sentences = endings.map(sentenceOf);
  const childNames = endings.filter(({ kind }) => kind === 'child').map(({ name }) => name);
  const howToRenew = {
    fr: 'Pour renouveler, adressez-vous à la direction. Vous ne perdez aucun jour en réglant en avance.',
    en: 'To renew, speak to the centre’s director. You lose no days by paying early.',
  };
  return {
    accountId,
    type: 'reminder',
    title:
      endings.length > 1
        ? { fr: 'Cotisations à renouveler', en: 'Memberships to renew' }
        : { fr: 'Cotisation à renouveler', en: 'Membership to renew' },
    body: { fr: sentences.map((it) => it.fr).join(' '), en: sentences.map((it) => it.en).join(' ') },
    link: childNames.length > 0 ? '/parent' : '/nannies',
    tags: childNames,
    email: { details: [howToRenew] },
  };
}

export function trialMessage(accountId: string, { center, today }: Scope, endsOn: Day): Message {
  const days = daysBetween(today, endsOn);
  const soon = [
    { fr: "aujourd'hui", en: 'today' },
    { fr: 'demain', en: 'tomorrow' },
  ];
  const when = soon[days] ?? { fr: `dans ${days} jours`, en: `in ${days} days` };
  const nextStep = {
    fr: 'Choisissez un abonnement pour continuer sans interruption. Vos données sont conservées.',
    en: 'Choose a subscription to carry on without a break. Your data is kept.',
  };
  return {
    accountId,
    type: 'reminder',
    title: { fr: `Votre essai se termine ${when.fr}`, en: `Your trial ends ${when.en}` },
    body: {
      fr: `L'essai gratuit de votre structure, ${center.name}, prend fin le ${fr.day(endsOn)}.`,
      en: `The free trial of ${center.name} ends on ${en.day(endsOn)}.`,
    },
    link: '/tarifs',
    email: { details: [nextStep] },
  };
}
