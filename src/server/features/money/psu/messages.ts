import { refusal } from '#server/platform/refusal.ts';

export const tooManyDisabled = () =>
  refusal(400, 'too_many_disabled_children', {
    fr: "Les enfants bénéficiaires de l'AEEH ne peuvent pas être plus nombreux que les enfants à charge.",
    en: 'There cannot be more children with the AEEH than dependent children.',
    field: 'disabledChildren',
  });

export const ceilingUnderFloor = () =>
  refusal(400, 'ceiling_under_floor', {
    fr: 'Le plafond doit être au moins égal au plancher.',
    en: 'The ceiling cannot be lower than the floor.',
    field: 'ceiling',
  });
