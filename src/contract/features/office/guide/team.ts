import type { Guide } from './guide.ts';

export const teamGuides: Guide[] = [
  {
    path: '/guide-journee',
    readers: 'team',
    picture: 'today',
    screens: ['/aujourdhui', '/children', '/activites', '/kitchen', '/dashboard'],
    title: { fr: 'Noter la journée', en: 'Recording the day' },
    summary: {
      fr: "Arrivées, repas, siestes, médicaments et départs, d'une seule main.",
      en: 'Arrivals, meals, naps, medicines and departures, with one hand.',
    },
    steps: {
      fr: [
        "Ajoutez Frimousse à l'écran d'accueil de votre téléphone, puis ouvrez « Aujourd'hui ». " +
          "Touchez « J'arrive » pour compter dans le taux d'encadrement.",
        "Quand un enfant arrive, touchez « Arrivée ». En cas d'erreur, annulez aussitôt dans le message qui s'affiche.",
        'Touchez un enfant pour noter un repas, une sieste ou un change. Pour toute une table, ' +
          "choisissez d'abord le repas au-dessus de la liste, puis les enfants.",
        "Un médicament autorisé figure sur la carte de l'enfant, avec l'heure de la dernière prise. Après l'avoir donné, " +
          'inscrivez-le au registre : il faut du réseau.',
        "Touchez « Départ », puis la personne qui vient chercher l'enfant. Celles qui n'en ont pas le droit sont signalées.",
        "Sans réseau, continuez : vos saisies partent à son retour. Attendez qu'elles soient parties pour vous déconnecter.",
        "En cas d'alarme, ouvrez « Évacuation » pour faire l'appel des enfants et des adultes présents.",
      ],
      en: [
        'Add Frimousse to your phone’s home screen, then open “Today”. Tap “Check in” to count in the ratio.',
        'When a child comes, tap “Arrival”. If it was a slip, undo it at once in the message that appears.',
        'Tap a child to log a meal, a nap or a nappy. For a whole table, first choose the meal above the list, then the children.',
        'An authorised medicine shows on the child’s card, with the time of the last dose. Once it is given, ' +
          'enter it in the register, which needs a network.',
        'Tap “Departure”, then the person who collects the child. Those who may not are flagged.',
        'Without a network, carry on: your entries leave when it returns. Wait until they have left before you sign out.',
        'If the alarm rings, open “Evacuation” to call the roll of the children and adults who are here.',
      ],
    },
  },
  {
    path: '/guide-mes-horaires',
    readers: 'team',
    picture: 'shifts',
    screens: ['/rota', '/mon-planning', '/planning', '/aujourdhui/equipe', '/tablet'],
    title: { fr: 'Suivre ses horaires', en: 'Following your shifts' },
    summary: {
      fr: "Votre semaine, votre pointage et vos demandes d'absence.",
      en: 'Your week, your check-in and your requests for leave.',
    },
    steps: {
      fr: [
        '« Mon planning » montre vos enfants du mois et, si la direction les publie, vos horaires.',
        'Avec « Suivre dans mon agenda », retrouvez-les dans le calendrier de votre téléphone.',
        "Pointez votre arrivée et votre départ dans « Aujourd'hui », ou avec votre code sur la tablette de l'entrée.",
        'Dans « Horaires », choisissez « Demander une absence » pour un congé, une formation ou une maladie. ' +
          "Vos collègues n'en voient jamais le motif.",
        '« Mes heures » compare ce que vous avez pointé à votre contrat. Signalez une erreur à la direction, qui la corrige.',
      ],
      en: [
        '“My planning” shows your children for the month and, if the director publishes them, your shifts.',
        'With “Follow in my calendar”, you have them in your phone’s calendar.',
        'Check yourself in and out in “Today”, or with your code on the tablet at the door.',
        'In “Rota”, choose “Ask for leave” for a holiday, training or an illness. Your colleagues never see the reason.',
        '“My hours” compares what you clocked with your contract. Report a mistake to the director, who corrects it.',
      ],
    },
  },
  {
    path: '/guide-messages',
    readers: 'team',
    picture: 'messages',
    screens: ['/messages', '/feed'],
    title: { fr: 'Écrire aux familles', en: 'Writing to families' },
    summary: {
      fr: 'Un message privé, une annonce à tous ou des photos.',
      en: 'A private message, an announcement to all, or photos.',
    },
    steps: {
      fr: [
        "Dans « Messages », choisissez « Nouveau message », l'enfant, puis les parents. " +
          "Les noms de ceux qui le liront s'affichent au-dessus du champ.",
        'Pour des parents séparés, écrivez à chacun dans sa propre conversation.',
        "Hors des heures d'ouverture, les messages attendent : l'équipe n'est prévenue qu'à la réouverture.",
        "« Nouvelle annonce » s'adresse à plusieurs familles à la fois, et peut demander une réponse. Vous voyez qui l'a lue, " +
          'et pouvez relancer les autres.',
        "Les photos d'enfants vont dans « Actualités », avec « Nouvelle publication ». Identifiez chaque enfant visible : " +
          "l'accord de ses parents est vérifié.",
      ],
      en: [
        'In “Messages”, choose “New message”, the child, then the parents. The names of those who will read it stand above the field.',
        'For separated parents, write to each in their own conversation.',
        'Outside opening hours, messages wait: the team is told only when the centre opens again.',
        '“New announcement” goes to several families at once, and can ask for an answer. You see who has read it, and can remind the others.',
        'Photos of children go in “News”, with “New post”. Tag each child who can be seen, so that their parents’ consent is checked.',
      ],
    },
  },
  {
    path: '/guide-export-rapport',
    readers: 'team',
    picture: 'reports',
    screens: ['/reports'],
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
];
