import type { Guide } from './guide.ts';

export const familyGuides: Guide[] = [
  {
    path: '/guide-parents',
    readers: 'families',
    picture: 'day',
    screens: [
      '/dashboard',
      '/parent',
      '/children',
      '/messages',
      '/feed',
      '/bookings',
      '/tablet',
      '/kitchen',
      '/reports',
      '/activites',
    ],
    title: { fr: 'Suivre la journée de son enfant', en: 'Following your child’s day' },
    summary: {
      fr: "Sa journée, une absence, un jour en plus, un mot à l'équipe.",
      en: 'Their day, an absence, an extra day, a word to the team.',
    },
    steps: {
      fr: [
        "Ouvrez l'invitation de votre structure et choisissez un mot de passe. Chaque parent a son propre compte.",
        '« Accueil » montre la journée au fil des heures : arrivée, repas, siestes et départ. Ce qui attend votre réponse y figure aussi.',
        'Signalez-y une absence ou un retard. Si vous avez un certificat médical, ' +
          'remettez-le à la direction ou joignez-le depuis la page de votre enfant.',
        "Dans « Fiche de sécurité », indiquez qui appeler et qui peut venir chercher votre enfant. L'autre parent ne voit pas vos contacts.",
        "Si votre structure le propose, demandez un jour en plus ou des congés dans « Réservations ». Le prix s'affiche avant l'envoi.",
        "Dans « Messages », écrivez à l'équipe ou à la direction. Pour une urgence, téléphonez.",
        "Aucune photo de votre enfant n'est publiée sans votre accord. Vous pouvez le retirer à tout moment dans « Espace parent ».",
      ],
      en: [
        'Open your centre’s invitation and choose a password. Each parent has their own account.',
        '“Home” shows the day as it goes: arrival, meals, naps and departure. Whatever waits for your answer is there too.',
        'Declare an absence or a delay there. If you have a medical certificate, hand it in or attach it from your child’s page.',
        'In “Safety sheet”, say whom to call and who may collect your child. The other parent does not see your contacts.',
        'If your centre offers it, ask for an extra day or for leave in “Bookings”. The price shows before you send.',
        'In “Messages”, write to the team or to the director. In an emergency, phone.',
        'No photo of your child is posted without your consent. You can withdraw it at any time in “Parent space”.',
      ],
    },
  },
  {
    path: '/guide-payer',
    readers: 'families',
    picture: 'invoices',
    screens: ['/payment-history', '/contracts', '/sign'],
    title: { fr: 'Signer et payer', en: 'Signing and paying' },
    summary: {
      fr: "Votre contrat, vos factures, le prélèvement et l'attestation fiscale.",
      en: 'Your contract, invoices, direct debit and tax certificate.',
    },
    steps: {
      fr: [
        "Un contrat à signer s'affiche sur votre accueil. Lisez-le, tapez votre nom et confirmez : vous en gardez une copie.",
        '« Paiements » donne votre solde et vos factures. Le détail jour par jour explique chaque supplément et chaque déduction.',
        "« Payer par virement » donne l'IBAN et la référence à indiquer. Si votre structure prélève, choisissez « Signer un mandat ».",
        "Si vous êtes séparés, chacun reçoit ses propres factures. Aucun ne voit l'adresse, les revenus ni les règlements de l'autre.",
        'En janvier, votre attestation fiscale vous attend dans « Attestations et reçus ».',
      ],
      en: [
        'A contract to sign shows on your home page. Read it, type your name and confirm: you keep a copy.',
        '“Payments” gives your balance and your invoices. The day-by-day detail explains each extra and each deduction.',
        '“Pay by transfer” gives the IBAN and the reference to quote. If your centre collects by direct debit, choose “Sign a mandate”.',
        'If you are separated, each of you gets their own invoices. Neither sees the other’s address, income or payments.',
        'In January, your tax certificate is waiting under “Certificates and receipts”.',
      ],
    },
  },
];
