export default {
  sameHours: 'Mêmes horaires chaque jour',
  ends: {
    care: ['Arrivée', 'Départ'],
    opening: ['Ouverture', 'Fermeture'],
    work: ['De', 'À'],
  },
  onDay: (what: string, day: string) => `${what} le ${day}`,
  addSlot: 'Ajouter une plage',
  removeSlot: (rank: number) => `Retirer la plage ${rank}`,
  week: {
    previous: 'Semaine précédente',
    next: 'Semaine suivante',
    current: 'Cette semaine',
  },
  dated: {
    from: 'À partir du',
    fromHint: "Par défaut, aujourd'hui. Les jours d'avant ne changent pas.",
    since: (day: string) => `À partir du ${day}`,
    always: 'Depuis le début',
    remove: (when: string) => `Supprimer : ${when}`,
    removed: 'Réglage supprimé.',
  },
  requests: {
    label: 'Demandes des familles',
    bookings: 'Réservations',
    leave: 'Congés',
    accept: 'Accepter',
    decline: 'Refuser',
    toAnswer: 'À traiter',
    nothingToAnswer: "Aucune demande n'attend de réponse.",
  },
};
