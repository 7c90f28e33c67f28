import type { Bilingual } from '#contract/language.ts';

export interface Guide {
  /** Its French address: see `addressIn`. */
  path: string;
  title: Bilingual;
  summary: Bilingual;
  steps: Bilingual<string[]>;
}

/** The public guides, which the assistant's page also searches. */
export const guides: Guide[] = [
  {
    path: '/guide-demarrage',
    title: { fr: 'Bien démarrer', en: 'Getting started' },
    summary: {
      fr: "De l'inscription de votre structure à sa première facture.",
      en: 'From registering your centre to its first invoice.',
    },
    steps: {
      fr: [
        "Inscrivez votre structure avec votre nom, votre adresse e-mail et un mot de passe. Aucune carte bancaire n'est demandée.",
        'Dans « Paramètres », renseignez son adresse et son SIRET, qui figurent sur les factures, puis son tarif journalier.',
        'Dans « Nounous », ajoutez votre équipe. Chacune reçoit une invitation par e-mail, ' +
          "dont vous pouvez aussi copier le lien tant que son compte n'est pas activé.",
        'Dans « Enfants », créez la fiche de chaque enfant, avec ses parents et ses nounous. ' +
          'Si vous avez déjà une liste Excel ou CSV, « Importer » les ajoute tous en une fois.',
        'Depuis « Accueil », planifiez une première semaine avec « Plusieurs jours ».',
        "Pour facturer à l'heure ou au tarif PSU, ouvrez « Contrats », " +
          'puis « Nouveau contrat » : ses jours réservés sont planifiés pour vous.',
        "Chaque jour, l'équipe pointe les arrivées et les départs et note les repas et les siestes dans « Aujourd'hui », même sans réseau.",
        'Une fois le mois terminé, ouvrez « Paiements », vérifiez les montants et clôturez-le : ' +
          'chaque famille reçoit sa facture numérotée. ' +
          'Sinon, il se clôture seul le 3 du mois suivant, ou le jour que vous avez choisi.',
      ],
      en: [
        'Register your centre with your name, your e-mail address and a password. No payment card is asked for.',
        'In “Settings”, fill in its address and SIRET, which appear on invoices, then its daily rate.',
        'In “Nannies”, add your team. Each one is e-mailed an invitation, and you can also copy its link until the account is activated.',
        'In “Children”, create each child’s record, with their parents and nannies. If you already have an Excel or CSV list, “Import” adds them all at once.',
        'From “Home”, plan a first week with “Several days”.',
        'To bill by the hour or at the PSU price, open “Contracts”, then “New contract”: its reserved days are planned for you.',
        'Each day, the team checks children in and out and logs meals and naps in “Today”, even without a network.',
        'Once the month is over, open “Payments”, check the amounts and close it: ' +
          'each family gets its numbered invoice. ' +
          'Otherwise it closes by itself on the 3rd of the next month, or on the day that you chose.',
      ],
    },
  },
  {
    path: '/guide-ajouter-enfant',
    title: { fr: 'Ajouter un enfant', en: 'Adding a child' },
    summary: {
      fr: 'Sa fiche, ses parents, ses allergies et le droit à son image.',
      en: 'Their record, parents, allergies and photo consent.',
    },
    steps: {
      fr: [
        'Ouvrez « Enfants », puis « Ajouter un enfant ». Seule la direction crée une fiche.',
        "Saisissez son nom, son sexe et sa date de naissance : l'âge et le groupe s'en déduisent.",
        "Notez ses allergies. Elles s'affichent sur sa fiche, pour celles et ceux qui s'en occupent.",
        "Tapez le nom d'un parent : s'il a déjà une fiche, choisissez-la. " +
          "Avec « Ajouter un parent », indiquez pour chacun l'autorité parentale et sa part de la facture.",
        'Choisissez ses nounous, puis enregistrez.',
        'Sur sa fiche, « Photos » recueille le consentement des parents et « Ordonnance » garde une prescription. ' +
          "Aucune photo de l'enfant ne peut être publiée sans l'accord de tous ceux qui ont l'autorité parentale.",
        "Dans « Fiche de sécurité », notez qui appeler, qui peut venir chercher l'enfant, son PAI et ses médicaments.",
      ],
      en: [
        'Open “Children”, then “Add a child”. Only an admin creates a record.',
        'Enter their name, sex and date of birth: the age and the group follow from it.',
        'Note their allergies. They show on the record, for those who look after the child.',
        'Type a parent’s name: if they already have a record, pick it. With “Add a parent”, give each one’s parental authority and share of the bill.',
        'Choose their nannies, then save.',
        'On the record, “Photos” collects the parents’ consent and “Prescription” keeps a prescription. ' +
          'No photo of the child can be posted until everyone with parental authority has agreed.',
        'In “Safety sheet”, note whom to call, who may collect the child, their care plan and their medicines.',
      ],
    },
  },
  {
    path: '/guide-planning',
    title: { fr: 'Organiser le planning', en: 'Organising the planning' },
    summary: {
      fr: "Planifier un jour, une semaine ou toute l'année, et le partager.",
      en: 'Plan a day, a week or the whole year, and share it.',
    },
    steps: {
      fr: [
        'Ouvrez « Accueil » pour voir le calendrier du mois. Une nounou trouve le sien dans « Mon planning ».',
        "Avec « Planifier un enfant », choisissez la date, l'enfant et sa nounou. Un enfant a une seule affectation par jour.",
        'Avec « Plusieurs jours », planifiez une période sur les jours de votre choix, ' +
          "ou copiez une semaine. L'aperçu signale les conflits avant tout enregistrement.",
        'Un contrat planifie lui-même ses jours réservés, avec leurs horaires. ' +
          'Les fermetures et les jours fériés se règlent dans « Paramètres », onglet « Structure ».',
        '« Voir la semaine » montre les horaires de chaque enfant, puis les places libres et les sections (bébés, moyens, grands).',
        'Ouvrez un jour pour modifier ou supprimer une affectation. Les parents et la nounou sont prévenus.',
        'Imprimez le mois, ou créez un lien privé avec « Suivre dans mon agenda » pour retrouver le planning sur votre téléphone.',
      ],
      en: [
        'Open “Home” to see the month’s calendar. A nanny finds her own in “My planning”.',
        'With “Plan a child”, choose the date, the child and their nanny. A child has one assignment a day.',
        'With “Several days”, plan a period on the weekdays you choose, or copy a week. The preview shows any conflict before anything is saved.',
        'A contract plans its reserved days by itself, with their hours. Closures and public holidays are set in “Settings”, under “Centre”.',
        '“See the week” shows each child’s hours, then the free places and the sections (babies, toddlers, older children).',
        'Open a day to change or delete an assignment. The parents and the nanny are told.',
        'Print the month, or create a private link with “Follow in my calendar” to have the planning on your phone.',
      ],
    },
  },
  {
    path: '/guide-export-rapport',
    title: { fr: 'Exporter un rapport', en: 'Exporting a report' },
    summary: {
      fr: 'Rédiger un rapport, le retrouver et le télécharger en PDF.',
      en: 'Write a report, find it again and download it as a PDF.',
    },
    steps: {
      fr: [
        'Ouvrez « Rapports ». Avec « Nouveau rapport », consignez un incident, un comportement ou un soin : la famille est prévenue.',
        'Cherchez par mots, ou filtrez par type et par enfant.',
        'Pour un seul rapport, choisissez « Télécharger le PDF ».',
        'Pour toute la liste filtrée, choisissez « Exporter en PDF ».',
        "Un rapport peut contenir des informations de santé : ne transmettez le fichier qu'aux personnes concernées.",
      ],
      en: [
        'Open “Reports”. With “New report”, record an incident, a behaviour or some care given: the family is told.',
        'Search by words, or filter by type and by child.',
        'For one report, choose “Download the PDF”.',
        'For the whole filtered list, choose “Export as PDF”.',
        'A report may hold health information: pass the file only to the people concerned.',
      ],
    },
  },
  {
    path: '/guide-securite',
    title: { fr: 'Protéger votre compte', en: 'Keeping your account safe' },
    summary: {
      fr: "Mot de passe, appareils connectés et départ d'un membre de l'équipe.",
      en: 'Your password, signed-in devices, and when someone leaves the team.',
    },
    steps: {
      fr: [
        "Choisissez un mot de passe d'au moins 8 caractères, qui ne sert nulle part ailleurs. Une phrase fait très bien l'affaire.",
        'Donnez à chacun son propre compte : chaque personne ne voit ainsi que ce qui la concerne.',
        'Dans « Paramètres », consultez « Appareils connectés » et déconnectez ceux que vous ne reconnaissez pas, ou un téléphone perdu.',
        'En cas de doute, changez votre mot de passe : tous vos autres appareils sont déconnectés.',
        "Mot de passe oublié ? Demandez un lien sur la page de connexion. Il est valable une heure et ne sert qu'une fois.",
        'Quand une personne quitte la structure, supprimez sa fiche : elle est archivée, et son accès cesse aussitôt.',
        'Dans « Paramètres », « Gérer les données » permet à chacun de télécharger ses données, ' +
          "et à la direction de tout exporter ou d'effacer une fiche archivée.",
      ],
      en: [
        'Choose a password of at least 8 characters that you use nowhere else. A sentence does very well.',
        'Give everyone their own account, so that each person sees only what concerns them.',
        'In “Settings”, look at your signed-in devices, and sign out any that you do not recognise, or a lost phone.',
        'If in doubt, change your password: all your other devices are signed out.',
        'Forgot your password? Ask for a link on the sign-in page. It lasts an hour and works once.',
        'When someone leaves the centre, delete their record: it is archived, and their access ends at once.',
        'In “Settings”, “Manage data” lets anyone download their own data, and an admin export everything or erase an archived record.',
      ],
    },
  },
];
