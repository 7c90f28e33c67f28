import type { Guide } from './guide.ts';

export const organisingGuides: Guide[] = [
  {
    path: '/guide-planning',
    readers: 'office',
    picture: 'week',
    screens: ['/planning', '/assignments', '/kitchen'],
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
    path: '/guide-absences',
    readers: 'office',
    picture: 'absences',
    screens: ['/absences', '/bookings'],
    title: { fr: 'Gérer absences et réservations', en: 'Handling absences and bookings' },
    summary: {
      fr: 'Décider de ce qui est déduit, et donner les places libérées.',
      en: 'Decide what is deducted, and give out the places that are freed.',
    },
    steps: {
      fr: [
        "Les parents signalent une absence depuis leur téléphone. Elle reste facturée tant que vous n'en avez pas décidé autrement.",
        'Dans « Absences », choisissez « Qualifier » : maladie avec certificat, hospitalisation, éviction ou absence excusée. ' +
          'La page indique les jours qui restent dus.',
        'Dans « Réservations », acceptez ou refusez les jours en plus que demandent les familles. ' +
          'Une place libérée est proposée à celles qui attendent.',
        'Les congés des enfants ont leur onglet, avec le nombre de jours déductibles qui reste à chaque contrat.',
        "Dans les « Règles » de chaque onglet, fixez l'heure limite, le préavis et les semaines de congé déductibles.",
      ],
      en: [
        'Parents declare an absence from their phone. It stays billed until you decide otherwise.',
        'In “Absences”, choose “Review”: a certified illness, a hospital stay, an exclusion or an excused absence. ' +
          'The page says which days stay due.',
        'In “Bookings”, accept or decline the extra days that families ask for. A place that is freed is offered to those who wait.',
        'Children’s leave has its own tab, with the deductible days that each contract has left.',
        'Under each tab’s “Rules”, set the cut-off time, the notice and the weeks of deductible leave.',
      ],
    },
  },
  {
    path: '/guide-horaires-equipe',
    readers: 'office',
    picture: 'rota',
    screens: ['/rota'],
    title: { fr: "Faire les horaires de l'équipe", en: 'Making the team’s rota' },
    summary: {
      fr: 'Proposer la semaine, remplacer une absente, préparer la paie.',
      en: 'Propose the week, cover for someone, and prepare the payroll.',
    },
    steps: {
      fr: [
        "Sur la fiche de chaque membre de l'équipe, indiquez ses heures hebdomadaires, " +
          'sa qualification et les moments où elle ne peut pas travailler.',
        'Dans « Horaires », « Proposer la semaine » part des enfants prévus et respecte les repos. Retouchez ensuite les horaires à votre guise.',
        'La page signale tout moment où il manque un adulte, et toute durée de travail dépassée. Ces contrôles sont une aide, ' +
          'pas un avis juridique.',
        "« Publier » montre la semaine à l'équipe. Chacune est prévenue de ses propres changements.",
        "Si quelqu'un manque, notez son absence, puis choisissez « Combler les manques » : le moins de journées possible sont modifiées.",
        'En fin de mois, téléchargez les heures prévues et pointées de chacune pour la paie. Frimousse ne calcule aucun salaire.',
      ],
      en: [
        'On each team member’s page, give her weekly hours, her qualification and the times when she cannot work.',
        'In “Rota”, “Propose the week” starts from the planned children and respects rest times. Then change the shifts as you like.',
        'The page flags any time when an adult is missing, and any working-time limit that is passed. These checks are a guide, ' +
          'not legal advice.',
        '“Publish” shows the week to the team. Each person is told of her own changes.',
        'If someone is away, record her leave, then choose “Fill the gaps”: as few days as possible are changed.',
        'At the end of the month, download each person’s planned and clocked hours for payroll. Frimousse works out no pay.',
      ],
    },
  },
  {
    path: '/guide-tablette',
    readers: 'office',
    picture: 'tablet',
    screens: ['/tablet'],
    title: { fr: "Installer la tablette à l'entrée", en: 'Setting up the tablet at the door' },
    summary: {
      fr: "Laisser les familles et l'équipe pointer elles-mêmes.",
      en: 'Let families and staff check in by themselves.',
    },
    steps: {
      fr: [
        "Activez la tablette dans « Paramètres », onglet « Structure », puis ouvrez « Tablette à l'entrée », en haut de la page.",
        "« Associer une tablette » donne un code valable dix minutes. Sur la tablette, ouvrez l'adresse indiquée et tapez-le.",
        "Chaque parent et chaque membre de l'équipe crée son code à six chiffres dans « Code d'accueil ». Il ne s'affiche qu'une fois.",
        "À l'entrée, on tape son code, puis on confirme l'arrivée ou le départ. " +
          "Une personne qui ne doit pas venir chercher l'enfant est renvoyée vers l'équipe.",
        "Sans réseau, la tablette garde les pointages. Elle n'apprend une nouvelle interdiction qu'à son retour : " +
          "prévenez l'équipe de vive voix.",
        'En cas de vol, choisissez « Révoquer », puis faites changer les codes.',
      ],
      en: [
        'Turn the tablet on in “Settings”, under “Centre”, then open “Tablet at the door”, at the top of the page.',
        '“Pair a tablet” gives a code that lasts ten minutes. On the tablet, open the address that is shown and type it.',
        'Each parent and team member makes their six-digit code under “Door code”. It is shown only once.',
        'At the door, people type their code, then confirm the arrival or the departure. ' +
          'Someone who must not collect the child is sent to the team.',
        'Without a network, the tablet keeps the entries. It learns of a new bar only when the network returns, so tell the team in person.',
        'If it is stolen, choose “Revoke”, then have the codes changed.',
      ],
    },
  },
];
