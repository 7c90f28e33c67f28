import { refusal } from '#server/platform/refusal.ts';

export const outOfOrder = () =>
  refusal(409, 'visit_out_of_order', {
    fr: "Une arrivée précède son départ, et deux présences d'un enfant ne se chevauchent pas.",
    en: 'An arrival comes before its departure, and a child’s visits do not overlap.',
    field: 'at',
  });

export const alreadyCancelled = () =>
  refusal(409, 'event_cancelled', {
    fr: 'Ce pointage a été annulé : son heure ne peut plus être corrigée.',
    en: 'This check-in or check-out was cancelled, so its time can no longer be corrected.',
  });
