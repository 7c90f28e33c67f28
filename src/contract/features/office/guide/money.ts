import type { Guide } from './guide.ts';

export const moneyGuides: Guide[] = [
  {
    path: '/guide-facturer',
    readers: 'office',
    picture: 'payments',
    screens: ['/payment-history', '/contracts/fees'],
    title: { fr: 'Facturer le mois', en: 'Billing the month' },
    summary: {
      fr: 'Vérifier, clôturer, corriger une facture et relancer les impayés.',
      en: 'Check, close, correct an invoice and chase what is unpaid.',
    },
    steps: {
      fr: [
        'Dans « Paiements », le mois en cours est provisoire : il suit le planning, les pointages et les absences.',
        "Ouvrez le détail d'une famille pour lire son mois jour par jour. « Ajouter une ligne » y met une remise ou un supplément.",
        "Une fois le mois terminé, choisissez « Clôturer le mois ». La page liste d'abord ce qui reste à vérifier, " +
          "comme un départ non pointé. La facture d'un foyer PSU sans ressources déclarées attend.",
        '« Émettre les factures » les numérote et les envoie. Sinon, le mois se clôture seul le 3 du suivant, ou le jour que vous avez choisi.',
        'Une facture émise ne change plus. « Corriger la facture » émet un avoir et une nouvelle facture, ' +
          'après vous avoir montré les deux montants.',
        'Sous « Détail », « Enregistrer un règlement » accepte un paiement partiel, ou pour plusieurs mois. ' +
          'Un trop-perçu est déduit de la facture suivante.',
        '« Voir les retards » liste les factures échues, à relancer par e-mail.',
      ],
      en: [
        'In “Payments”, the current month is a draft: it follows the planning, the check-ins and the absences.',
        'Open a family’s details to read its month day by day. “Add a line” puts a discount or an extra on it.',
        'Once the month is over, choose “Close the month”. The page first lists what is left to check, such as a missing departure. ' +
          'The invoice of a PSU household with no resources declared waits.',
        '“Issue the invoices” numbers and sends them. Otherwise the month closes by itself on the 3rd of the next, or on the day that you chose.',
        'An issued invoice never changes. “Correct the invoice” issues a credit note and a new invoice, after showing you both amounts.',
        'Under “Details”, “Record a payment” takes a part payment, or one for several months. An overpayment comes off the next invoice.',
        '“See what is overdue” lists the late invoices, to chase by e-mail.',
      ],
    },
  },
  {
    path: '/guide-banque',
    readers: 'office',
    picture: 'bank',
    screens: ['/bank'],
    title: { fr: 'Prélever et rapprocher la banque', en: 'Debiting and matching the bank' },
    summary: {
      fr: 'Mandats SEPA, fichier de prélèvement, rejets et relevé bancaire.',
      en: 'SEPA mandates, the debit file, returns and the bank statement.',
    },
    steps: {
      fr: [
        "Dans « Banque », renseignez l'IBAN de la structure et son identifiant créancier (ICS), que fournit votre banque.",
        'Chaque parent signe son mandat depuis sa page de paiements. Pour un mandat sur papier, ' +
          'choisissez « Saisir un mandat » sur la page de la famille.',
        'Après la clôture du mois, préparez la remise, puis « Télécharger le fichier » et déposez-le sur le site de votre banque. ' +
          'Faites-lui tester le premier.',
        'Choisissez ensuite « Marquer comme envoyée » : les règlements sont enregistrés le jour du prélèvement.',
        "Dans l'onglet « Relevé », déposez le fichier de votre banque. Frimousse propose une famille pour chaque virement ou rejet, " +
          'et vous confirmez.',
        "Les chèques et les CESU se saisissent à la chaîne, puis s'impriment sur un bordereau de remise.",
      ],
      en: [
        'In “Bank”, enter the centre’s IBAN and its creditor identifier (ICS), which your bank supplies.',
        'Each parent signs a mandate from their payments page. For a paper one, choose “Enter a mandate” on the family’s page.',
        'After closing the month, prepare the run, then “Download the file” and upload it on your bank’s site. Have the bank try the first one.',
        'Then choose “Mark as sent”: the payments are recorded on the day of the debit.',
        'Under “Statement”, drop your bank’s file. Frimousse suggests a family for each transfer or return, and you confirm.',
        'Cheques and CESU vouchers are typed one after another, then printed on a slip.',
      ],
    },
  },
  {
    path: '/guide-caf',
    readers: 'office',
    picture: 'caf',
    screens: ['/caf', '/contracts/allowances', '/contracts/psu'],
    title: { fr: "Suivre l'année CAF", en: 'Following the CAF’s year' },
    summary: {
      fr: 'Révision des tarifs en janvier, déclaration, taux de facturation et Filoué.',
      en: 'January’s price review, the declaration, the billing ratio and Filoué.',
    },
    steps: {
      fr: [
        "En décembre, ajoutez le plancher et le plafond de l'année à venir dans « Tarif PSU ».",
        'Dans « CAF », saisissez les ressources annuelles de chaque foyer, ou choisissez « Demander aux familles ». ' +
          "Le nouveau tarif s'affiche à côté de l'ancien.",
        '« Annoncer les tarifs » envoie son courrier à chaque foyer révisé.',
        "En cours d'année, surveillez le taux de facturation : la page désigne les contrats les plus éloignés des présences réelles.",
        "Dans « Déclaration », chaque chiffre s'ouvre sur ses mois et ses enfants. Recopiez-les sur le portail de la CAF : " +
          'Frimousse ne lui transmet rien.',
        "L'onglet « Filoué » liste ce qui manque à chaque famille, puis produit le fichier, sans aucun nom.",
      ],
      en: [
        'In December, add the coming year’s floor and ceiling under “PSU price”.',
        'In “CAF”, type each household’s yearly resources, or choose “Ask the families”. The new price shows beside the old one.',
        '“Announce the prices” sends each reviewed household its letter.',
        'During the year, watch the billing ratio: the page names the contracts that are furthest from real attendance.',
        'Under “Declaration”, each figure opens onto its months and children. Copy them to the CAF’s portal: Frimousse sends it nothing.',
        'The “Filoué” tab lists what each family lacks, then makes the file, with no name in it.',
      ],
    },
  },
  {
    path: '/guide-comptabilite',
    readers: 'office',
    picture: 'documents',
    screens: ['/payment-history/documents'],
    title: { fr: 'Tenir les comptes', en: 'Keeping the books' },
    summary: {
      fr: 'Un accès pour le trésorier, les journaux et les attestations fiscales.',
      en: 'Access for the treasurer, the journals and the tax certificates.',
    },
    steps: {
      fr: [
        'Dans « Paramètres », onglet « Administrateurs », choisissez « Ajouter un administrateur », puis le rôle « Trésorerie ». ' +
          'Ce rôle voit les contrats, les ressources et les comptes, mais ni la santé, ni les photos, ni les messages.',
        "Depuis « Paiements », ouvrez « Comptabilité et attestations » et choisissez l'année.",
        'Téléchargez les journaux de ventes et de banque pour votre comptable, sur la période voulue. Les numéros de compte se modifient.',
        'La balance âgée donne ce que chaque famille devait à une date, par exemple au 31 décembre.',
        "En janvier, chaque parent trouve son attestation fiscale dans son espace. Elle compte ce qu'il a payé dans l'année, " +
          'et non ce qui a été facturé.',
      ],
      en: [
        'In “Settings”, under “Admins”, choose “Add an admin”, then the “Finance” role. That role sees contracts, ' +
          'incomes and accounts, but no health data, photos or messages.',
        'From “Payments”, open “Accounts and certificates” and choose the year.',
        'Download the sales and bank journals for your accountant, for any period. The account codes can be changed.',
        'The aged balances give what each family owed on a date, such as 31 December.',
        'In January, each parent finds their tax certificate in their space. It counts what they paid in the year, not what was invoiced.',
      ],
    },
  },
];
