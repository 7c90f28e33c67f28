import type { Guide } from './guide.ts';

export const childrenGuides: Guide[] = [
  {
    path: '/guide-inscriptions',
    readers: 'office',
    picture: 'admissions',
    screens: ['/admissions'],
    title: { fr: 'Attribuer les places', en: 'Giving out places' },
    summary: {
      fr: "De la demande d'une famille à son contrat.",
      en: 'From a family’s request to its contract.',
    },
    steps: {
      fr: [
        'Ouvrez « Inscriptions ». Dans « Règles », fixez vos critères de priorité et ouvrez le formulaire public, dont vous publiez le lien.',
        "Relisez chaque demande reçue, puis choisissez « Mettre en liste d'attente ». Pour une demande faite par téléphone, " +
          'utilisez « Ajouter une demande ».',
        "L'onglet « Proposition » retient, dans l'ordre de vos priorités, les demandes qui remplissent le mieux les places libres. " +
          'Il ne décide rien à votre place.',
        "L'onglet « Commission » imprime une liste sans les noms, et garde les décisions prises.",
        "« Proposer une place » la réserve jusqu'à la date limite. La famille répond depuis son lien privé.",
        "Dès qu'elle accepte, la fiche de l'enfant, celles des parents et le contrat sont créés. Il reste à le signer.",
      ],
      en: [
        'Open “Admissions”. Under “Rules”, set your priorities and open the public form, whose link you publish.',
        'Read each request that comes, then choose “Put on the waiting list”. For one made by phone, use “Add a request”.',
        'The “Proposal” tab picks, in the order of your priorities, the requests that best fill the free places. It decides nothing for you.',
        'The “Committee” tab prints a list without names, and keeps the decisions that are made.',
        '“Offer a place” holds it until the deadline. The family answers from its private link.',
        'Once it accepts, the child’s record, the parents’ and the contract are made. All that is left is to sign it.',
      ],
    },
  },
  {
    path: '/guide-ajouter-enfant',
    readers: 'office',
    picture: 'child',
    screens: ['/children', '/families', '/parent'],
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
        "Tapez le nom d'un parent : s'il a déjà une fiche, choisissez-la. Avec « Ajouter un parent », " +
          "indiquez pour chacun l'autorité parentale et sa part de la facture.",
        'Choisissez ses nounous ou sa section, puis enregistrez.',
        'Sur sa fiche, « Photos » recueille le consentement des parents et « Ordonnance » garde une prescription. ' +
          "Aucune photo de l'enfant ne peut être publiée sans l'accord de tous ceux qui ont l'autorité parentale.",
        "Dans « Fiche de sécurité », notez qui appeler, qui peut venir chercher l'enfant, son PAI et ses médicaments.",
        "Si vous tenez les dossiers d'inscription, les parents envoient leurs pièces depuis leur téléphone. " +
          '« Dossiers » montre ce qui manque et les relance.',
      ],
      en: [
        'Open “Children”, then “Add a child”. Only an admin creates a record.',
        'Enter their name, sex and date of birth: the age and the group follow from it.',
        'Note their allergies. They show on the record, for those who look after the child.',
        'Type a parent’s name: if they already have a record, pick it. With “Add a parent”, ' +
          'give each one’s parental authority and share of the bill.',
        'Choose their nannies or their section, then save.',
        'On the record, “Photos” collects the parents’ consent and “Prescription” keeps a prescription. ' +
          'No photo of the child can be posted until everyone with parental authority has agreed.',
        'In “Safety sheet”, note whom to call, who may collect the child, their care plan and their medicines.',
        'If you keep enrolment files, parents send their papers from their phone. “Files” shows what is missing, and reminds them.',
      ],
    },
  },
  {
    path: '/guide-contrats',
    readers: 'office',
    picture: 'contracts',
    screens: ['/contracts', '/sign'],
    title: { fr: 'Établir un contrat', en: 'Drawing up a contract' },
    summary: {
      fr: 'Horaires, tarif PSU ou libre, signature, avenant et garde alternée.',
      en: 'Hours, a PSU or free price, signing, amendments and shared custody.',
    },
    steps: {
      fr: [
        "Pour le tarif PSU, saisissez d'abord les ressources du foyer dans « Contrats », onglet « Tarif PSU ».",
        "Avec « Nouveau contrat », choisissez l'enfant, la période, les horaires de chaque jour et les congés déjà connus. " +
          "La mensualité s'affiche pendant la saisie.",
        'Enregistrez : les jours réservés sont planifiés. Si les places manquent, la page indique quel jour et demande confirmation.',
        '« Envoyer à la signature » le présente aux parents sur leur téléphone. Vous pouvez aussi noter une signature sur papier.',
        "En garde alternée, faites un contrat au nom de chaque parent. Chacun a son tarif et ses factures, et ne voit pas ceux de l'autre.",
        "« Faire un avenant » change les horaires ou le tarif, et « Résilier » y met fin. La régularisation s'affiche avant l'enregistrement.",
        'Avant la rentrée, « Renouveler en série » reconduit en une fois les contrats qui se terminent.',
      ],
      en: [
        'For the PSU price, first enter the household’s resources in “Contracts”, under “PSU price”.',
        'With “New contract”, choose the child, the period, each day’s hours and any leave that is already known. ' +
          'The instalment shows as you type.',
        'Save, and the reserved days are planned. If places run short, the page says on which day and asks first.',
        '“Send for signing” shows it to the parents on their phone. You can also record a signature on paper.',
        'For shared custody, make one contract in each parent’s name. Each has their own price and invoices, and does not see the other’s.',
        '“Amend” changes the hours or the price, and “End early” ends it. The settlement is shown before anything is saved.',
        'Before the new year starts, “Renew many” carries over all the contracts that are ending.',
      ],
    },
  },
];
