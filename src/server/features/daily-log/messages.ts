import { refusal } from '#server/platform/refusal.ts';

export const napOutOfOrder = () =>
  refusal(400, 'nap_out_of_order', {
    fr: "Le réveil ne peut pas précéder l'endormissement.",
    en: 'A nap cannot end before it starts.',
    field: 'endedAt',
  });
