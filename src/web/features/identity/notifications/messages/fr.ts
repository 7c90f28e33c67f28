import { fr as plural } from '#web/lib/plural.ts';

export default {
  title: 'Notifications',
  subtitle: 'Les nouvelles qui vous concernent.',
  sinceLastVisit: (count: number) => `${plural(count, 'nouveauté')} depuis votre dernière visite.`,
  stats: { unread: 'Non lues', today: "Aujourd'hui", week: 'Cette semaine' },
  types: {
    activity: 'Activité',
    message: 'Message',
    reminder: 'Rappel',
    report: 'Rapport',
    system: 'Information',
  },
  age: {
    now: () => "À l'instant",
    minutes: (count: number) => `Il y a ${count} min`,
    hours: (count: number) => `Il y a ${count} h`,
    days: (count: number) => `Il y a ${count} j`,
  },
  isNew: 'Nouveau',
  isUnread: 'Non lue',
  markRead: 'Marquer comme lue',
  markUnread: 'Marquer comme non lue',
  markAllRead: 'Tout marquer comme lu',
  allRead: 'Tout est marqué comme lu.',
  deleteOne: { title: 'Supprimer cette notification ?', done: 'Notification supprimée.' },
  deleteAll: {
    action: 'Tout supprimer',
    title: 'Supprimer toutes les notifications ?',
    text: 'Elles disparaîtront de cette liste. Les rapports, plannings et factures dont elles parlent sont conservés.',
    done: 'Notifications supprimées.',
  },
  deleteFailed: 'Échec de la suppression.',
  empty: {
    title: 'Aucune notification',
    text: 'Les changements de planning, les rapports et les rappels qui vous concernent arriveront ici.',
    action: 'Régler mes notifications',
  },
};
