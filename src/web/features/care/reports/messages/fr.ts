import { of } from '#contract/elision.ts';
import * as plural from '#web/lib/plural.ts';

export default {
  title: 'Rapports',
  childTitle: (name: string) => `Rapports ${of(name)}`,
  subtitles: {
    staff: 'Incidents, comportements et soins, partagés avec les familles.',
    parent: "Incidents, comportements et soins : ce que l'équipe a noté pour vous.",
  },
  add: 'Nouveau rapport',
  export: 'Exporter en PDF',
  stats: { total: 'Total', week: 'Cette semaine', highPriority: 'Priorité haute', unread: 'À lire' },
  filters: {
    search: 'Rechercher un rapport',
    type: 'Filtrer par type',
    anyType: 'Tous les types',
    child: 'Filtrer par enfant',
    anyChild: 'Tous les enfants',
    clear: 'Effacer les filtres',
  },
  list: {
    shown: (count: number, total: number) => `${plural.fr(count, 'rapport')} sur ${total}`,
    more: 'Voir les rapports plus anciens',
  },
  empty: {
    title: 'Aucun rapport trouvé.',
    filtered: "Essayez d'autres mots, ou retirez un filtre.",
    staff: 'Une bosse, un soin, un progrès : notez-le ici, et la famille est prévenue.',
    parent: "Vous recevrez une notification dès que l'équipe en rédige un.",
  },
  closed: {
    title: 'Ces rapports ne vous sont pas accessibles',
    text: "Seuls l'équipe de l'enfant et les titulaires de l'autorité parentale peuvent les lire.",
  },
  report: {
    title: 'Rapport',
    readMore: 'Lire la suite',
    writtenBy: (author: string) => `Par ${author}`,
    changed: (instant: string) => `Modifié le ${instant}`,
    download: 'Télécharger le PDF',
    markRead: 'Marquer comme lu',
    markedRead: "Rapport marqué comme lu. L'équipe le voit.",
    read: 'Lu',
    markUnread: 'Marquer comme non lu',
    readBy: (name: string, instant: string) => `Lu par ${name} le ${instant}`,
    notRead: 'Pas encore lu par la famille',
    missing: {
      title: "Ce rapport n'est pas disponible",
      text: 'Il a été supprimé, ou il ne vous est pas accessible.',
    },
  },
  form: {
    editTitle: 'Modifier le rapport',
    child: 'Enfant',
    nanny: 'Nounou',
    role: (role: string) => `Rôle : ${role}`,
    type: 'Type',
    priority: 'Priorité',
    priorities: { haute: 'Haute', moyenne: 'Moyenne', basse: 'Basse' },
    date: 'Date',
    futureDate: "Cette date n'est pas encore passée.",
    time: 'Heure',
    summary: 'Résumé',
    summaryExamples: {
      incident: 'Ex. : genou égratigné dans le jardin',
      comportement: "Ex. : dispute autour d'un jouet",
      soin: 'Ex. : température prise après la sieste',
    },
    details: 'Détails',
    detailsHint: "La famille lira ce rapport : n'y nommez pas les autres enfants.",
    durationExample: 'Ex. : 10 minutes',
    create: 'Créer le rapport',
    created: 'Rapport créé.',
    saved: 'Rapport enregistré.',
    clearsReadings: "Ce rapport a déjà été lu. S'il est modifié, il redevient « à lire » pour la famille.",
    noChild: {
      title: 'Aucun enfant pour le moment',
      text: "Un rapport concerne un enfant dont vous avez la garde. Il n'y en a pas encore.",
      action: 'Voir les enfants',
    },
    noNanny: {
      title: 'Aucune nounou pour le moment',
      text: "Un rapport est rédigé au nom d'une nounou. Ajoutez-en une d'abord.",
      action: 'Voir les nounous',
    },
  },
  removal: {
    title: 'Supprimer ce rapport ?',
    text: (child: string, date: string) =>
      `Le rapport du ${date} sur ${child} sera supprimé définitivement, pour l'équipe comme pour la famille.`,
    done: 'Rapport supprimé.',
  },
};
