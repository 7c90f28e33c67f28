import { maybe, type AuditWording } from '#contract/audit.ts';

export const fr: AuditWording = {
  subjects: {
    absence: ({ name }) => `une absence${maybe('pour', name)}`,
    assignment: ({ name, day }) =>
      `${day ? `la journée du ${day}` : 'une journée du planning'}${maybe('pour', name)}`,
    calendar_link: () => "son lien d'agenda",
    booking: ({ name }) => `une réservation${maybe('pour', name)}`,
    closure: () => 'une fermeture',
    day_notice: ({ name }) => `un retard ou un mot du matin${maybe('pour', name)}`,
  },
  actions: {
    'absence.certify': ({ name }) => `a joint un certificat à une absence${maybe('pour', name)}`,
    'absence.qualify': ({ name }) => `a fixé le motif d'une absence${maybe('pour', name)}`,
    'assignment.copy_week': () => 'a copié une semaine du planning',
    'assignment.create': ({ name, day }) =>
      `a planifié ${day ? `le ${day}` : 'une journée'}${maybe('pour', name)}`,
    'assignment.plan_range': ({ name }) => `a planifié une période${maybe('pour', name)}`,
    'assignment.remove_range': ({ name }) => `a retiré une période du planning${maybe('pour', name)}`,
    'holiday.set_open': ({ day }) => `a ouvert ou fermé la structure un jour férié${maybe('le', day)}`,
    'holiday.set_region': () => 'a choisi la région des jours fériés',
  },
};

export const en: AuditWording = {
  subjects: {
    absence: ({ name }) => `an absence${maybe('for', name)}`,
    assignment: ({ name, day }) => `a planned day${maybe('on', day)}${maybe('for', name)}`,
    calendar_link: () => 'their calendar link',
    booking: ({ name }) => `a booking${maybe('for', name)}`,
    closure: () => 'a closure',
    day_notice: ({ name }) => `a delay or a morning note${maybe('for', name)}`,
  },
  actions: {
    'absence.certify': ({ name }) => `attached a certificate to an absence${maybe('for', name)}`,
    'absence.qualify': ({ name }) => `set the reason for an absence${maybe('for', name)}`,
    'assignment.copy_week': () => 'copied a week of the planning',
    'assignment.create': ({ name, day = 'a day' }) => `planned ${day}${maybe('for', name)}`,
    'assignment.plan_range': ({ name }) => `planned a period${maybe('for', name)}`,
    'assignment.remove_range': ({ name }) => `removed a period from the planning${maybe('for', name)}`,
    'holiday.set_open': ({ day }) => `opened or closed the centre on a public holiday${maybe('on', day)}`,
    'holiday.set_region': () => 'chose the region for public holidays',
  },
};
