import { refusal } from '#server/platform/refusal.ts';

export const alreadyAssigned = () =>
  refusal(409, 'already_assigned', {
    fr: 'Cet enfant est déjà affecté ce jour-là.',
    en: 'This child is already planned on that day.',
    field: 'date',
  });

export const notTheChildsNanny = () =>
  refusal(400, 'nanny_not_linked', {
    fr: 'Cette nounou ne fait pas partie des nounous de cet enfant.',
    en: 'This nanny is not one of this child’s nannies.',
    field: 'nannyId',
  });

export const pastDay = () =>
  refusal(403, 'past_day', {
    fr: "Seul un administrateur peut changer le planning d'un jour passé.",
    en: 'Only an admin can change the planning of a past day.',
    field: 'date',
  });

export const beyondCalendar = () =>
  refusal(400, 'beyond_calendar', {
    fr: 'Cette date est trop lointaine.',
    en: 'This date is too far ahead.',
    field: 'to',
  });
