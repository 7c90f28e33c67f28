import { refusal } from '#server/platform/refusal.ts';

export const leaveReversed = () =>
  refusal(400, 'ends_before_start', {
    fr: 'Le dernier jour ne peut pas précéder le premier.',
    en: 'The last day cannot come before the first.',
    field: 'lastDay',
  });

export const leaveIsPast = () =>
  refusal(400, 'day_is_past', {
    fr: 'Un congé se demande au plus tard le jour même.',
    en: 'Leave is asked for on its first day at the latest.',
    field: 'firstDay',
  });

export const nothingReserved = () =>
  refusal(409, 'nothing_reserved', {
    fr: 'Aucun jour du contrat n’est encore dû dans cette période.',
    en: 'No day of the contract is still due in that period.',
  });

export const leaveOverlaps = () =>
  refusal(409, 'already_asked', {
    fr: 'Une demande de congé couvre déjà une partie de ces jours.',
    en: 'A request for leave already covers some of those days.',
  });

export const leaveDecided = () =>
  refusal(409, 'already_decided', {
    fr: 'Cette demande a déjà été acceptée, refusée ou annulée.',
    en: 'This request has already been accepted, declined or cancelled.',
  });

export const leaveHasBegun = () =>
  refusal(409, 'leave_begun', {
    fr: 'Ce congé a commencé : la structure peut en corriger les absences.',
    en: 'This leave has begun: the centre can correct its absences.',
  });

export const leaveTitles = {
  requested: { fr: 'Demande de congé', en: 'Request for leave' },
  accepted: { fr: 'Congé accepté', en: 'Leave accepted' },
  declined: { fr: 'Congé refusé', en: 'Leave declined' },
  cancelled: { fr: 'Congé annulé', en: 'Leave cancelled' },
};

export const askerGone = () =>
  refusal(409, 'guardian_gone', {
    fr: "Ce parent ne peut plus demander de congé pour l'enfant.",
    en: 'This parent can no longer ask for leave for the child.',
  });
