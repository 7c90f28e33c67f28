import { hours, type SlotFault } from '#contract/features/care/activities/rules.ts';
import type { Bilingual } from '#contract/language.ts';
import { refusal } from '#server/platform/refusal.ts';

const faultTexts: Record<SlotFault['code'], Bilingual> = {
  past_date: {
    fr: 'Vous ne pouvez pas ajouter ou modifier une activité sur une date passée.',
    en: 'You cannot add or change an activity on a past date.',
  },
  outside_hours: {
    fr: `Choisissez une heure entre ${hours.opening} et ${hours.closing}.`,
    en: `Choose a time between ${hours.opening} and ${hours.closing}.`,
  },
  end_not_after_start: {
    fr: "L'heure de fin doit être après l'heure de début.",
    en: 'The end time must be after the start time.',
  },
};

/** Named after the first fault, with a sentence for each. */
export const badSlot = (first: SlotFault, others: SlotFault[]) =>
  refusal(400, first.code, {
    ...faultTexts[first.code],
    fields: Object.fromEntries([first, ...others].map(({ field, code }) => [field, faultTexts[code]])),
  });

export const nannyNeeded = () =>
  refusal(400, 'nanny_needed', {
    fr: "Choisissez au moins une nounou de l'équipe actuelle.",
    en: 'Choose at least one nanny of the current team.',
    field: 'nannyIds',
  });

export const mustTakePart = () =>
  refusal(403, 'not_on_activity', {
    fr: 'Vous ne pouvez ajouter que les activités auxquelles vous participez.',
    en: 'You can only add activities that you take part in.',
    field: 'nannyIds',
  });

export const notOnActivity = () =>
  refusal(403, 'not_on_activity', {
    fr: 'Seuls un administrateur et les nounous de cette activité peuvent la modifier ou la supprimer.',
    en: 'Only an admin and the nannies of this activity can change or delete it.',
  });

export const authorityNeeded = () =>
  refusal(403, 'authority_needed', {
    fr: "Les activités sont réservées à l'équipe et aux parents qui exercent l'autorité parentale sur un enfant accueilli.",
    en: 'Activities are for the team, and for parents who have parental authority over an enrolled child.',
  });
