import { longestNapHours } from '#contract/features/care/daily-log/rules.ts';
import { refusal } from '#server/platform/refusal.ts';

export const napOutOfOrder = () =>
  refusal(400, 'nap_out_of_order', {
    fr: "Le réveil ne peut pas précéder l'endormissement.",
    en: 'A nap cannot end before it starts.',
    field: 'endedAt',
  });

export const napTooLong = () =>
  refusal(400, 'nap_too_long', {
    fr: `Une sieste dure ${longestNapHours} heures au plus. Vérifiez ses deux heures.`,
    en: `A nap lasts at most ${longestNapHours} hours. Check both its times.`,
    field: 'endedAt',
  });
