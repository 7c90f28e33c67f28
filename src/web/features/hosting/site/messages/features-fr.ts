export default {
  meta: {
    title: 'Fonctionnalités',
    description:
      'Enfants, familles, nounous, planning, connexion sécurisée, notifications, assistant, accessibilité et RGPD : ce que fait Frimousse.',
  },
  title: "De l'arrivée du matin à la facture du mois",
  lead: 'Chacun trouve ce dont il a besoin, et seulement ce qui le concerne.',
  list: {
    children: {
      title: 'Enfants',
      blurb: "Une fiche par enfant, avec ce qu'il faut savoir tout de suite.",
      points: [
        "Allergies, ordonnances et contacts d'urgence",
        'Présences, repas, siestes et rapports',
        "Dossier d'inscription, et import depuis un tableur",
      ],
    },
    families: {
      title: 'Familles',
      blurb: 'Un espace pour chaque parent, sous le même toit ou non.',
      points: [
        'Plusieurs responsables par enfant',
        "Fil d'actualité et photos, avec leur accord",
        'Messages, absences et réservations depuis le téléphone',
        "Pointage sur une tablette à l'entrée",
      ],
    },
    nannies: {
      title: 'Nounous',
      blurb: "L'équipe, ses disponibilités et les enfants de chacune.",
      points: [
        'Un écran du jour qui marche hors connexion',
        "Taux d'encadrement suivi en direct",
        'Horaires proposés selon les enfants prévus',
        'Congés, et heures pour la paie',
      ],
    },
    planning: {
      title: 'Planning',
      blurb: "Le mois d'un coup d'œil, et des semaines remplies en une fois.",
      points: [
        'Sections, places libres et taux de remplissage',
        "Liste d'attente, et demandes qui remplissent le mieux",
        'Fermetures et jours fériés pris en compte',
        'À imprimer, ou à suivre dans son agenda',
      ],
    },
    signIn: {
      title: 'Connexion sécurisée',
      blurb: 'Un compte par personne, et des droits selon son rôle.',
      points: [
        'Invitations par lien à usage unique',
        'Appareils à déconnecter à distance',
        'Double authentification',
        'Plusieurs structures avec un seul compte',
      ],
    },
    notifications: {
      title: 'Notifications',
      blurb: 'Les bonnes personnes sont prévenues, chacune dans sa langue.',
      points: [
        "Dans l'application, par e-mail et sur le téléphone",
        'Un seul message pour un changement groupé',
        "Aucun détail de santé sur l'écran verrouillé",
      ],
    },
    assistant: {
      title: 'Assistant',
      blurb: "Des idées d'activités et de l'aide pour rédiger, avec l'offre Pro.",
      points: [
        "Ne consulte vos données que si la direction l'autorise",
        'Ne donne aucun avis médical',
        "Disponible si l'exploitant a relié un modèle d'IA",
      ],
    },
    accessibility: {
      title: 'Accessibilité',
      blurb: 'Lisible et utilisable sur un petit téléphone comme au clavier.',
      points: [
        'Conçu selon les règles WCAG 2.2 AA',
        'Mode sombre et animations réduites',
        'En français et en anglais',
      ],
    },
    privacy: {
      title: 'Sécurité et RGPD',
      blurb: 'Des structures cloisonnées, et des outils pour respecter les droits de chacun.',
      points: [
        'Journal des actions pour la direction',
        'Export et effacement des données',
        'Durées de conservation appliquées',
      ],
    },
  },
  billing: {
    title: 'Et des factures que les familles comprennent',
    lead: 'Prévu, présent, absent : Frimousse tient les trois à part, et montre son calcul.',
    points: [
      "Tarif à la journée, ou contrats à l'heure avec le barème PSU",
      'Factures PDF numérotées, envoyées par e-mail',
      'Une facture émise ne change plus : un avoir la corrige',
      'Prélèvement SEPA, relevé bancaire, CESU et relances',
      'Révision des tarifs et chiffres de la déclaration CAF',
      'Cotisations, attestations fiscales et journaux pour le comptable',
    ],
  },
};
