import { refusal } from '#server/platform/refusal.ts';
import { formatIn } from '#contract/format.ts';
import { bookingLimits } from '#contract/features/planning/bookings/rules.ts';
import { type Span, spansText } from '#contract/hours.ts';
import type { Day } from '#contract/days.ts';

export const closedDay = () =>
  refusal(409, 'closed_day', {
    fr: 'La structure est fermée ce jour-là.',
    en: 'The centre is closed on that day.',
    field: 'date',
  });

export const pastCutoff = () =>
  refusal(409, 'past_cutoff', {
    fr: 'La limite de réservation de ce jour est passée. Contactez la structure.',
    en: 'The cut-off for booking that day has passed. Contact the centre.',
    field: 'date',
  });

export const tooFarAhead = () =>
  refusal(400, 'too_far_ahead', {
    fr: "On réserve au plus un an à l'avance.",
    en: 'A day is booked at most a year ahead.',
    field: 'date',
  });

export const outsideHours = (opening: Span[]) =>
  refusal(400, 'outside_hours', {
    fr: `Ce jour-là, la structure est ouverte ${spansText(opening)}.`,
    en: `On that day the centre is open ${spansText(opening)}.`,
    field: 'start',
  });

export const alreadyPlanned = (planned: Span[]) =>
  refusal(409, 'already_planned', {
    fr: `L'enfant est déjà attendu ${spansText(planned)} ce jour-là.`,
    en: `The child is already expected ${spansText(planned)} on that day.`,
    field: 'start',
  });

export const alreadyAsked = () =>
  refusal(409, 'already_asked', {
    fr: 'Une demande est déjà en cours pour ces heures.',
    en: 'There is already a request for those hours.',
    field: 'start',
  });

export const declaredAbsent = () =>
  refusal(409, 'declared_absent', {
    fr: "L'enfant est déclaré absent ce jour-là. Retirez d'abord cette absence.",
    en: 'The child is declared absent on that day. Withdraw that absence first.',
    field: 'date',
  });

export const tooManyRequests = () =>
  refusal(409, 'too_many_requests', {
    fr: `Un enfant a au plus ${bookingLimits.openOfAChild} demandes en cours.`,
    en: `A child has at most ${bookingLimits.openOfAChild} open requests.`,
  });

export const noRoom = () =>
  refusal(409, 'no_room', {
    fr: "Il n'y a plus de place à ces heures.",
    en: 'There is no room left in those hours.',
  });

export const alreadyDecided = () =>
  refusal(409, 'already_decided', {
    fr: "Cette demande n'est plus en cours : elle a déjà été acceptée, refusée ou annulée, ou elle a expiré.",
    en: 'This request is no longer open: it has been accepted, declined or cancelled, or it has lapsed.',
  });

export const notOffered = () =>
  refusal(403, 'not_offered', {
    fr: "Cette place ne vous est pas proposée, ou ne l'est plus.",
    en: 'This place is not offered to you, or no longer is.',
  });

export const tooLateToCancel = () =>
  refusal(409, 'past_cutoff', {
    fr: "La limite d'annulation est passée : ces heures restent dues. Déclarez une absence, ou contactez la structure.",
    en: 'The cut-off for cancelling has passed, so these hours are still due. Declare an absence, or contact the centre.',
  });

export const guardianGone = () =>
  refusal(409, 'guardian_gone', {
    fr: "Ce parent ne peut pas, ou plus, réserver pour l'enfant.",
    en: 'This parent cannot, or can no longer, book for the child.',
    field: 'parentId',
  });

export const placeGiven = (date: Day) =>
  refusal(409, 'place_given', {
    fr: `La place du ${formatIn('fr').day(date)} a été donnée à un autre enfant. Contactez la structure.`,
    en: `The place on ${formatIn('en').day(date)} has been given to another child. Contact the centre.`,
  });

export const bookingTitles = {
  requested: { fr: 'Demande de réservation', en: 'Booking request' },
  offered: { fr: 'Une place se libère : confirmez-la', en: 'A place is free: confirm it' },
  waiting: {
    fr: "La place n'est plus libre : vous restez en attente",
    en: 'The place is no longer free: you are still waiting',
  },
  accepted: { fr: 'Réservation confirmée', en: 'Booking confirmed' },
  declined: { fr: 'Réservation refusée', en: 'Booking declined' },
  cancelled: { fr: 'Réservation annulée', en: 'Booking cancelled' },
  lapsed: { fr: 'Demande de réservation expirée', en: 'Booking request lapsed' },
};
