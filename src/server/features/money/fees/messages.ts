import type { Month } from '#contract/days.ts';
import { formatIn } from '#contract/format.ts';
import { refusal } from '#server/platform/refusal.ts';

export const alreadyAttached = (name: string) =>
  refusal(409, 'fee_already_attached', {
    fr: `Cette ligne s'applique déjà à ${name} sur cette période.`,
    en: `This fee already applies to ${name} in that period.`,
  });

export const beforeFirstPrice = (month: Month) =>
  refusal(400, 'before_first_price', {
    fr: `Cette ligne n'a de prix qu'à partir de ${formatIn('fr').month(month)}.`,
    en: `This fee has a price only from ${formatIn('en').month(month)}.`,
    field: 'from',
  });

export const endsBeforeStart = () =>
  refusal(400, 'ends_before_start', {
    fr: 'Le dernier mois précède le premier.',
    en: 'The last month is before the first.',
    field: 'until',
  });

export const percentTooLarge = () =>
  refusal(400, 'percent_too_large', {
    fr: 'Un pourcentage ne dépasse pas 100.',
    en: 'A percentage is at most 100.',
    field: 'amount',
  });

export const feeInUse = () =>
  refusal(409, 'fee_in_use', {
    fr: "Cette ligne s'applique ou s'est appliquée à des enfants : arrêtez-la plutôt.",
    en: 'This fee applies to children, or once did: stop it instead.',
  });

export const tooManyFees = (most: number) =>
  refusal(409, 'too_many', { fr: `La limite est de ${most}.`, en: `The limit is ${most}.` });
