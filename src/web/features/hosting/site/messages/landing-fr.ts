export default {
  meta: {
    title: 'Le logiciel des crèches, micro-crèches et MAM',
    description:
      'Planning, présences, transmissions et factures : Frimousse réunit la direction, les nounous et les parents, sur ordinateur et sur téléphone.',
  },
  hero: {
    audience: 'Crèches, micro-crèches, MAM, centres de loisirs',
    title: 'Moins de papiers,',
    more: 'plus de',
    stressed: 'frimousses',
    lead: 'Le planning, la journée des enfants et les factures au même endroit. Pour la direction, les nounous et les parents.',
    terms: "15 jours d'essai, sans carte bancaire et sans engagement.",
  },
  roles: {
    director: {
      label: 'Pour la direction',
      title: 'La fin du mois, sans la calculatrice',
      lead: 'Les factures découlent du planning et des présences. Vous relisez, vous clôturez, elles partent.',
      points: [
        "À la journée ou à l'heure, barème PSU compris",
        'Partagées au centime entre parents séparés',
        'Prélèvements, relances et attestations fiscales',
        "Et aussi : liste d'attente, horaires de l'équipe, déclaration CAF",
      ],
    },
    nanny: {
      label: 'Pour les nounous',
      title: "D'une seule main, même sans réseau",
      lead: 'Une arrivée se note en un geste, un repas ou une sieste en deux ou trois. Vous gardez les yeux sur les enfants.',
      points: [
        'Allergies et personnes autorisées bien en vue',
        'Hors connexion, vos saisies attendent le retour du réseau',
        'Un mode sombre pour la salle de sieste',
      ],
    },
    parent: {
      label: 'Pour les parents',
      title: 'Sa journée, comme si vous y étiez',
      lead: 'A-t-il bien mangé ? A-t-elle dormi ? La réponse est sur votre téléphone avant même de passer la porte.',
      points: [
        'Les moments de la journée, puis un résumé au départ',
        "Des photos, seulement si vous êtes d'accord",
        "Un mot à l'équipe, une absence, un jour en plus, une facture : tout est là",
      ],
    },
  },
  features: {
    title: 'Tout ce qui fait tourner une structure',
    lead: 'Ce que vous saisissez une fois sert partout.',
    all: 'Toutes les fonctionnalités en détail',
  },
  trust: {
    title: "Les données d'un enfant ne sont pas des données comme les autres",
    access: {
      title: 'À chacun son accès',
      body: "Un parent ne voit que le dossier de ses enfants, et une structure ne voit jamais celui d'une autre.",
    },
    photos: {
      title: 'Pas de photo sans accord',
      body: 'Le consentement est vérifié à la publication, puis à chaque affichage. La localisation est retirée des fichiers.',
    },
    trackers: {
      title: 'Aucun traceur',
      body: "Ni publicité, ni mesure d'audience. Aucune page ne charge de script ou de police d'un tiers.",
    },
    export: {
      title: 'Vos données vous suivent',
      body: "Tableaux, factures et fichiers se téléchargent en une fois, même après la fin de l'abonnement.",
    },
  },
  reviews: {
    title: 'Les chiffres et les avis',
    lead: 'Les chiffres sont ceux de ce site, hors démo. Chaque avis est relu avant sa publication.',
    needsScript: 'Activez JavaScript pour voir les chiffres, lire les avis et laisser le vôtre.',
  },
};
