import features from './features-fr.ts';
import landing from './landing-fr.ts';

export default {
  landing,
  features,
  nav: {
    main: 'Navigation principale',
    breadcrumbs: "Fil d'Ariane",
    skip: 'Aller au contenu',
    menu: 'Menu',
    home: 'Accueil',
    features: 'Fonctionnalités',
    pricing: 'Tarifs',
    about: 'À propos',
    support: 'Support',
    signIn: 'Se connecter',
    register: "S'inscrire",
    mySpace: 'Mon espace',
    otherLanguage: 'English',
  },
  footer: {
    motto: "Le planning, la journée des enfants et les factures d'une structure d'accueil, au même endroit.",
    operatedBy: 'Ce site est exploité par',
    product: 'Produit',
    guides: 'Guides',
    legal: 'Informations légales',
    privacy: 'Confidentialité',
    terms: "Conditions d'utilisation",
    notice: 'Mentions légales',
    cookies: 'Gérer les cookies',
  },
  start: {
    title: 'Faites de la place pour les enfants',
    lead: 'Ajoutez une nounou, ajoutez un enfant, planifiez une semaine : votre structure est prête.',
    trial: 'Essayer gratuitement',
    register: 'Inscrire ma structure',
    open: 'Ouvrir mon espace',
    demo: 'Visiter la démo',
    prices: 'Voir les tarifs',
  },
  screenshots: {
    caption: 'Captures de la démo de Frimousse. Les personnes y sont fictives.',
    dashboard: 'Le tableau de bord de la direction, avec les présences et le planning du mois',
    payments: 'Les paiements du mois, famille par famille',
    today: "L'écran du jour sur le téléphone d'une nounou",
    day: "La journée d'un enfant sur le téléphone d'un parent",
    takeover: 'Les étapes de la reprise depuis un autre logiciel',
    settings: 'Les paramètres du compte',
    admissions: "La liste d'attente, avec la priorité de chaque demande",
    child: "La page d'un enfant",
    contracts: 'Les contrats en cours, avec leurs horaires et leur mensualité',
    week: 'Les horaires des enfants sur une semaine, par section',
    absences: 'Les absences du mois, à qualifier',
    rota: "Les horaires de l'équipe sur une semaine",
    tablet: "La page où l'on associe une tablette",
    bank: 'Les prélèvements à préparer',
    caf: 'Les chiffres de la déclaration CAF',
    documents: "Les attestations et les exports comptables de l'année",
    shifts: "Les horaires d'une nounou sur son téléphone",
    messages: "Les conversations sur le téléphone d'une nounou",
    reports: 'La liste des rapports',
    invoices: "Le solde et les factures sur le téléphone d'un parent",
    feed: "Le fil d'actualité de la structure sur un téléphone",
  },
  contact: {
    title: 'Une question ?',
    lead: 'Pour tout ce qui touche à votre enfant, adressez-vous à sa structure. Pour Frimousse, écrivez-nous.',
    reach: 'Nous contacter',
    email: 'E-mail',
    phone: 'Téléphone',
    address: 'Adresse',
    unset:
      "L'exploitant de ce site n'a pas encore indiqué ses coordonnées. En attendant, adressez-vous à la direction de votre structure.",
  },
  about: {
    meta: {
      title: 'À propos',
      description:
        "Pourquoi Frimousse existe, à qui il s'adresse et ce qui guide sa conception : la simplicité, l'exactitude et la discrétion.",
    },
    title: 'Un outil pour celles et ceux qui accueillent les tout-petits',
    lead:
      'Un cahier de transmissions, un tableur, des messages sur trois téléphones : ' +
      "Frimousse réunit ce qui est dispersé, pour ne saisir chaque chose qu'une fois.",
    values: {
      simple: {
        title: 'Simple',
        body: "Une nounou a souvent un bébé sur le bras. Les gestes du quotidien se font d'un pouce, sur un téléphone ordinaire.",
      },
      exact: {
        title: 'Exact',
        body: 'Une famille doit pouvoir refaire le calcul de sa facture. Chaque ligne est expliquée, chaque centime est attribué.',
      },
      discreet: {
        title: 'Discret',
        body: "Ce qui concerne un enfant ne regarde que sa famille et ceux qui s'en occupent. Rien ne sert à de la publicité.",
      },
    },
    audience: {
      title: "À qui s'adresse Frimousse ?",
      paragraphs: [
        "Aux crèches, micro-crèches, maisons d'assistantes maternelles et centres de loisirs, " +
          'notamment aux associations où la même personne tient le planning, les inscriptions et les comptes.',
        'Il est pensé pour la France : jours fériés, SIRET, barème de la PSU, attestation fiscale. ' +
          'Les règles changeant chaque année, les barèmes sont datés et modifiables, ' +
          'et Frimousse ne revendique aucun agrément officiel.',
        "Il peut aussi être installé sur le serveur d'une association qui préfère héberger elle-même ses données.",
      ],
    },
  },
  pricing: {
    meta: {
      title: 'Tarifs',
      description:
        "15 jours d'essai gratuit, puis Essentiel à 29 € ou Pro à 59 € hors taxes par mois et par structure, sans engagement.",
    },
    title: 'Un prix par structure, sans engagement',
    lead: 'Les prix sont hors taxes. Les parents ne paient jamais pour utiliser Frimousse.',
    free: "Ce site ne vend pas d'abonnement : chaque structure y dispose de l'offre Pro, sans rien payer.",
    price: (euros: number) => `${euros} €`,
    try: 'Essayer gratuitement',
    choose: (plan: string) => `Choisir ${plan}`,
    unavailable:
      'Les abonnements payants ne sont pas encore disponibles — contactez-nous pour plus de renseignements.',
    plans: {
      decouverte: {
        name: 'Découverte',
        audience: 'Pour se faire une idée',
        period: 'pendant 15 jours',
        points: [
          "Jusqu'à 10 enfants et 3 nounous",
          'Planning, journée et factures',
          'Sur ordinateur, tablette et téléphone',
          'Sans carte bancaire',
          'Support par e-mail',
        ],
      },
      essentiel: {
        name: 'Essentiel',
        audience: 'Pour une petite structure',
        period: 'HT par mois',
        points: [
          "Jusqu'à 10 enfants",
          'Nounous en nombre illimité',
          'Planning, journée et factures',
          'Notifications par e-mail et sur téléphone',
          'Support les jours ouvrés',
        ],
      },
      pro: {
        name: 'Pro',
        audience: 'Pour grandir sans compter',
        period: 'HT par mois',
        points: [
          'Enfants en nombre illimité',
          "Tout ce qu'offre Essentiel",
          'Factures détaillées jour par jour',
          'Assistant IA',
          'Support prioritaire',
        ],
      },
    },
    questions: [
      {
        title: "Que se passe-t-il à la fin de l'essai ?",
        body:
          "Rien n'est prélevé, et rien n'est effacé. La direction est prévenue sept jours avant, puis la veille. " +
          'Il faut ensuite un abonnement pour se connecter et faire des modifications.',
      },
      {
        title: 'Quels enfants comptent dans la limite ?',
        body:
          'Seulement les fiches actives. ' +
          'Un enfant qui a quitté la structure est archivé : il ne compte plus, et ses factures restent. ' +
          'Les rapports et les informations de santé ne sont jamais limités.',
      },
      {
        title: "Puis-je changer d'offre ou arrêter ?",
        body: "Oui, à tout moment : l'abonnement est mensuel, et la direction le gère depuis les paramètres.",
      },
      {
        title: 'Et mes données, si je pars ?',
        body: "La direction peut télécharger toute la structure (tableaux, factures et fichiers), même après la fin de l'abonnement.",
      },
      {
        title: 'Et pour un besoin particulier ?',
        body: 'Formation, migration de vos données, module sur mesure ou réseau multi-sites : contactez-nous pour un devis.',
      },
    ],
  },
  support: {
    meta: {
      title: 'Support',
      description:
        'Des guides pas à pas, les réponses aux questions fréquentes et les moyens de contacter le support de Frimousse.',
    },
    title: 'Comment pouvons-nous vous aider ?',
    lead: "Un guide court pour chaque tâche. Dans l'application, le point d'interrogation ouvre celui de la page.",
    premium:
      'Avec une offre payante, le support premium vous répond les jours ouvrés, de 9\u00a0h à 18\u00a0h.',
    questionsTitle: 'Questions fréquentes',
    questions: [
      {
        title: 'Je suis parent ou nounou : comment obtenir un compte ?',
        body: "C'est votre structure qui vous invite. Le lien d'invitation est valable 7 jours ; s'il a expiré, demandez-en un autre à la direction.",
      },
      {
        title: "J'ai oublié mon mot de passe.",
        body:
          'Demandez un lien depuis la page de connexion : il est valable une heure. ' +
          "S'il n'arrive pas, regardez dans vos courriers indésirables, puis prévenez la direction.",
      },
      {
        title: 'Faut-il installer une application ?',
        body: "Non, un navigateur suffit. Vous pouvez ajouter Frimousse à l'écran d'accueil de votre téléphone, et y recevoir les notifications.",
      },
      {
        title: 'Qui voit les photos de mon enfant ?',
        body:
          "Si tous les parents qui ont l'autorité parentale l'ont accepté, l'équipe et les familles de la structure. " +
          'Si vous retirez votre accord, ' +
          "les photos où il est identifié ne sont plus montrées qu'à sa famille et à la direction.",
      },
      {
        title: "Nous sommes séparés : que voit l'autre parent ?",
        body: "Chacun a son compte et reçoit ses propres factures. Aucun ne voit l'adresse, le téléphone, l'e-mail ni les revenus de l'autre.",
      },
    ],
  },
  guide: {
    back: 'Retour',
    support: 'Contacter le support',
    others: 'Les autres guides',
    readers: {
      office: 'Pour la direction',
      team: "Pour l'équipe",
      families: 'Pour les parents',
      everyone: 'Pour tous',
    },
  },
  legal: { contents: 'Sommaire', updated: 'Dernière mise à jour :' },
  notFound: {
    label: 'Erreur 404',
    title: 'Page introuvable',
    description: "Cette page joue à cache-cache, ou n'a jamais existé. Vérifiez son adresse.",
    home: "Retour à l'accueil",
  },
};
