export default {
  title: 'Journal des e-mails',
  subtitle: "Les messages adressés aux familles et à l'équipe.",
  adminsOnly: 'Le journal des e-mails est réservé aux administrateurs.',
  export: 'Exporter en CSV',
  exportFailed: (reason: string) => `L'export a échoué. ${reason}`,
  counts: { total: 'E-mails', sent: 'Envoyés', pending: 'En attente', error: 'En erreur' },
  statuses: { sent: 'Envoyé', pending: 'En attente', error: 'Erreur' },
  noMailServer:
    "Ce site n'a pas de serveur d'e-mail : un message « En attente » n'a pas été envoyé. Vous pourrez le renvoyer d'ici dès que la personne qui héberge le site en aura configuré un.",
  filters: {
    search: 'Nom, objet ou n° de facture',
    month: 'Mois',
    allMonths: 'Tous les mois',
    status: 'Statut',
    allStatuses: 'Tous les statuts',
    clear: 'Effacer les filtres',
  },
  empty: {
    none: {
      title: 'Aucun e-mail pour le moment',
      text: 'Invitations, factures et rappels apparaîtront ici.',
    },
    demo: {
      title: "La démonstration n'envoie aucun e-mail",
      text: 'Ses familles sont inventées. Dans votre structure, chaque invitation, facture ou rappel apparaîtra ici.',
    },
    invite: 'Inviter un parent',
    noMatch: 'Aucun e-mail ne correspond',
  },
  list: 'E-mails',
  row: {
    view: (number: string) => `Voir la facture ${number}`,
    download: (number: string) => `Télécharger la facture ${number}`,
    downloadFailed: (reason: string) => `La facture n'a pas pu être téléchargée. ${reason}`,
    resend: 'Renvoyer',
    resent: (address: string) => `E-mail renvoyé à ${address}.`,
    resendFailed: "L'envoi a échoué : le motif figure dans le journal.",
    reason: 'Motif :',
  },
  retention:
    'Le journal est conservé un an, et sans limite pour les factures. Il ne montre jamais le contenu des messages.',
};
