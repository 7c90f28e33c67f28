import type { Guide } from './guide.ts';

export const startingGuides: Guide[] = [
  {
    path: '/guide-demarrage',
    readers: 'office',
    picture: 'dashboard',
    screens: ['/dashboard', '/settings', '/nannies', '/centers'],
    title: { fr: 'Bien démarrer', en: 'Getting started' },
    summary: {
      fr: "De l'inscription de votre structure à sa première facture.",
      en: 'From registering your centre to its first invoice.',
    },
    steps: {
      fr: [
        "Inscrivez votre structure avec votre nom, votre adresse e-mail et un mot de passe. Aucune carte bancaire n'est demandée.",
        "Sur l'accueil, répondez aux quatre questions : type de structure, places, horaires et façon de facturer. " +
          "Seules les fonctions que vous gardez cochées s'ajoutent au menu.",
        'Dans « Paramètres », renseignez son adresse et son SIRET, qui figurent sur les factures, ' +
          'puis son tarif journalier si vous facturez à la journée.',
        "Dans « Nounous », ajoutez votre équipe. Chacune est invitée par e-mail. Si le site n'en envoie pas, " +
          "copiez son lien d'invitation depuis sa fiche.",
        "Si chacune s'occupe de tous les enfants, activez « L'équipe partage tous les enfants » dans les paramètres de la structure.",
        'Dans « Enfants », créez la fiche de chaque enfant, avec ses parents et ses nounous. ' +
          'Si vous avez déjà une liste Excel ou CSV, « Importer » les ajoute tous en une fois.',
        "Depuis « Accueil », planifiez une première semaine avec « Plusieurs jours ». Si vous facturez à l'heure, " +
          'ce sont les contrats qui la planifient.',
        "Chaque matin, lisez « À faire » sur l'accueil : chaque ligne mène à la page qui la règle, et disparaît une fois réglée.",
        'Une fois le mois terminé, vérifiez les montants dans « Paiements » et clôturez-le : chaque famille reçoit sa facture. Sinon, ' +
          'il se clôture seul le 3 du mois suivant.',
      ],
      en: [
        'Register your centre with your name, your e-mail address and a password. No payment card is asked for.',
        'On the home page, answer the four questions: kind of centre, places, hours and how you bill. ' +
          'Only the features that you leave ticked are added to the menu.',
        'In “Settings”, fill in its address and SIRET, which appear on invoices, then its daily rate if you bill by the day.',
        'In “Nannies”, add your team. Each one is invited by e-mail. If the site sends none, copy her invitation link from her card.',
        'If everyone looks after all the children, turn on “The team shares all children” in the centre’s settings.',
        'In “Children”, create each child’s record, with their parents and nannies. If you already have an Excel or CSV list, ' +
          '“Import” adds them all at once.',
        'From “Home”, plan a first week with “Several days”. If you bill by the hour, the contracts plan it for you.',
        'Each morning, read “To do” on the home page: each line leads to the page that settles it, and goes once it is settled.',
        'Once the month is over, check the amounts in “Payments” and close it: each family gets its invoice. ' +
          'Otherwise it closes by itself on the 3rd of the next month.',
      ],
    },
  },
  {
    path: '/guide-changer-de-logiciel',
    readers: 'office',
    picture: 'takeover',
    screens: ['/takeover', '/import'],
    title: { fr: 'Changer de logiciel', en: 'Switching from another tool' },
    summary: {
      fr: "Reprendre enfants, contrats et soldes, même en cours d'année.",
      en: 'Bring over children, contracts and balances, even in mid-year.',
    },
    steps: {
      fr: [
        'Ouvrez « Changer de logiciel », depuis la liste de démarrage ou les paramètres de la structure.',
        'Avec « Choisir le mois », indiquez le dernier mois que votre ancien logiciel a facturé. Frimousse ne facturera que les suivants.',
        "Passez par « Saisir les fermetures » avant tout contrat : les fermetures de l'année sont retirées des mensualités.",
        "Avec « Importer le tableur », déposez l'export de l'ancien logiciel ou le modèle rempli : enfants, parents, horaires, " +
          'ressources, soldes et mandats.',
        "Relisez l'aperçu, qui donne le tarif et la mensualité de chaque contrat. Rien n'est ajouté avant votre confirmation, " +
          'et un second import ne crée aucun doublon.',
        "En cours d'année, ajoutez les heures et les montants depuis janvier : " +
          "les attestations fiscales et la déclaration CAF couvriront l'année entière.",
        "Comparez « Votre premier mois » aux dernières factures de l'ancien logiciel, puis invitez les familles.",
      ],
      en: [
        'Open “Switching tools”, from the starting checklist or the centre’s settings.',
        'With “Choose the month”, give the last month that your former tool invoiced. Frimousse will bill only the later ones.',
        'Go through “Enter the closures” before any contract: the year’s closures are taken out of the instalments.',
        'With “Import the spreadsheet”, drop the former tool’s export or the completed template: children, parents, hours, incomes, ' +
          'balances and mandates.',
        'Read the preview, which gives each contract’s price and instalment. Nothing is added until you confirm, ' +
          'and a second import adds nobody twice.',
        'In mid-year, add the hours and amounts since January, so that the tax certificates and the CAF declaration cover the whole year.',
        'Compare “Your first month” with the former tool’s last invoices, then invite the families.',
      ],
    },
  },
  {
    path: '/guide-securite',
    readers: 'everyone',
    picture: 'settings',
    screens: ['/settings', '/notifications', '/admin/emaillogs'],
    title: { fr: 'Protéger votre compte', en: 'Keeping your account safe' },
    summary: {
      fr: "Mot de passe, appareils connectés et départ d'un membre de l'équipe.",
      en: 'Your password, signed-in devices, and when someone leaves the team.',
    },
    steps: {
      fr: [
        "Choisissez un mot de passe d'au moins 8 caractères, qui ne sert nulle part ailleurs. Une phrase fait très bien l'affaire.",
        'Donnez à chacun son propre compte : chaque personne ne voit ainsi que ce qui la concerne.',
        'Dans « Paramètres », « Activer la double authentification » ajoute un code à votre mot de passe. ' +
          'Gardez les dix codes de secours en lieu sûr.',
        'Consultez « Appareils connectés » et déconnectez ceux que vous ne reconnaissez pas, ou un téléphone perdu.',
        'En cas de doute, changez votre mot de passe : tous vos autres appareils sont déconnectés.',
        "Mot de passe oublié ? Demandez un lien sur la page de connexion. Il est valable une heure et ne sert qu'une fois.",
        'Quand une personne quitte la structure, supprimez sa fiche : elle est archivée, et son accès cesse aussitôt.',
        "« Gérer les données » permet à chacun de télécharger ses données, et à la direction de tout exporter ou d'effacer une fiche archivée.",
      ],
      en: [
        'Choose a password of at least 8 characters that you use nowhere else. A sentence does very well.',
        'Give everyone their own account, so that each person sees only what concerns them.',
        'In “Settings”, “Set up a second factor” adds a code to your password. Keep the ten recovery codes somewhere safe.',
        'Look at your signed-in devices, and sign out any that you do not recognise, or a lost phone.',
        'If in doubt, change your password: all your other devices are signed out.',
        'Forgot your password? Ask for a link on the sign-in page. It lasts an hour and works once.',
        'When someone leaves the centre, delete their record: it is archived, and their access ends at once.',
        '“Manage data” lets anyone download their own data, and an admin export everything or erase an archived record.',
      ],
    },
  },
];
