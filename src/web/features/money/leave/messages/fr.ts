import * as plural from '#web/lib/plural.ts';

export default {
  title: 'Congés',
  notice: (days: number) =>
    `Un jour demandé au moins ${plural.fr(days, 'jour')} à l'avance est déduit, tant qu'il en reste au contrat.`,
  reserved: 'Les congés se demandent entre les parents et la direction.',
  ask: 'Demander un congé',
  send: 'Envoyer la demande',
  sent: 'Demande envoyée.',
  child: 'Enfant',
  firstDay: 'Premier jour',
  lastDay: 'Dernier jour',
  outcome: (days: number, deducted: number) =>
    `${plural.fr(days, "jour d'accueil", "jours d'accueil")}, dont ${plural.fr(deducted, 'déduit')}`,
  late: (count: number) => `${plural.fr(count, 'jour reste dû', 'jours restent dus')}, faute de préavis.`,
  beyond: (count: number) =>
    `${plural.fr(count, 'jour reste dû', 'jours restent dus')} : le contrat n'a plus de jour déductible.`,
  askedOn: (name: string, day: string) => `Demandé par ${name} le ${day}`,
  requests: 'Demandes',
  answered: 'Demandes traitées',
  noneAnswered: 'Aucune pour le moment.',
  noRequest: 'Aucune demande de congé.',
  statuses: {
    requested: 'En attente de réponse',
    accepted: 'Accepté',
    declined: 'Refusé',
    cancelled: 'Annulé',
  },
  cancel: 'Annuler',
  cancelQuestion: 'Annuler ce congé ?',
  cancelHint: 'Ces jours seront de nouveau dus. Une nouvelle demande aurait son propre préavis.',
  confirmCancel: 'Annuler le congé',
  keep: 'Le garder',
  counters: 'Jours déductibles',
  noCounter: 'Aucun contrat en cours ne réserve de jours.',
  left: (left: number, allowed: number) =>
    `${plural.fr(left, 'jour restant', 'jours restants')} sur ${allowed}`,
  pending: (count: number) => `${count} en attente de réponse`,
  editCounter: (name: string) => `Modifier les jours déductibles de ${name}`,
  ownDays: 'Jours déductibles pour ce contrat',
  ownDaysHint: 'Laissez vide pour suivre la règle de la structure.',
  saved: 'Enregistré.',
  rules: 'Règles',
  rulesTitle: 'Règles des congés',
  noticeDays: 'Préavis, en jours',
  weeks: 'Semaines déductibles par an',
  weeksHint:
    'Comptées en jours du contrat, moins les congés déjà posés à la signature. Les congés déjà acceptés ne changent pas.',
};
