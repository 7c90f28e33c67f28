import { of } from '#contract/elision.ts';

export default {
  title: 'Attestations et reçus',
  titleForOffice: 'Comptabilité et attestations',
  subtitles: {
    admin: "Les documents de l'année, pour les familles et pour votre trésorier.",
    others: "Vos documents de l'année, à télécharger quand vous en avez besoin.",
  },
  taxSeason: (year: number) => `La déclaration de revenus de ce printemps porte sur ${year}.`,
  seeYear: (year: number) => `Voir ${year}`,
  certificates: {
    title: 'Attestations fiscales',
    hint: (year: number) =>
      `Les frais de garde versés en ${year}, remboursements déduits, par payeur et par enfant.`,
    all: 'Tout télécharger',
    one: 'Attestation',
    of: (child: string, parent: string) => `Attestation : ${child}, payé par ${parent}`,
    paidBy: (parent: string) => `Payé par ${parent}`,
    cesu: (amount: string) => `dont ${amount} en CESU`,
    provisional: "L'année n'est pas terminée : ces montants sont provisoires.",
    missingCarried: (names: string) =>
      `Saisissez ce qui a été payé avec l'ancien outil, même 0 €, ou la date d'entrée d'un enfant arrivé depuis. D'ici là, les attestations sont en attente pour ${names}.`,
    heldBack: (names: string) =>
      `Attestation en attente pour ${names} : la structure doit encore y ajouter ce qui a été payé plus tôt dans l'année.`,
    elsewhere: (names: string) =>
      `Cette année-là a été facturée avec l'ancien outil de la structure : c'est lui qui fait l'attestation pour ${names}.`,
    missingSiret: 'Votre SIRET manque : il doit figurer sur les attestations.',
    toSettings: 'Compléter',
    missingBirthDate: 'Date de naissance manquante',
    missingBirthDates: (names: string) =>
      `Il manque une date de naissance pour ${names}. Les attestations restent téléchargeables.`,
    leftOut: {
      net_refund: (name: string, amount: string) =>
        `${name} : ${amount} de remboursements dépassent les versements de l'année, et ne figurent sur aucune attestation.`,
      no_child: (name: string, amount: string) =>
        `${name} : ${amount} versés ne se rattachent à aucun enfant, et ne figurent sur aucune attestation.`,
    },
    empty: (year: number) => `Aucun règlement en ${year}`,
    emptyText: "Une attestation apparaît ici dès qu'un règlement de l'année est enregistré.",
    toPayments: 'Voir les paiements',
  },
  cotisations: {
    voidOf: (name: string, date: string) => `Annuler la cotisation ${of(name)} du ${date}`,
    keep: 'Garder',
    voidTitle: 'Annuler cette cotisation ?',
    voidText: (name: string, amount: string, date: string) =>
      `La cotisation ${of(name)} (${amount}, le ${date}) ne comptera plus, ni la période qu'elle couvrait. Ce n'est pas un remboursement.`,
    void: 'Annuler la cotisation',
    voided: 'Cotisation annulée.',
    title: 'Cotisations',
    hint: (year: number) => `Celles qui ont été réglées ou qui courent en ${year}.`,
    nanny: 'Nounou',
    dates: (paidOn: string, validUntil: string) => `Réglée le ${paidOn} · valable jusqu'au ${validUntil}`,
    one: 'Reçu',
    of: (name: string, paidOn: string) => `Reçu : ${name}, ${paidOn}`,
    empty: (year: number) => `Aucune cotisation en ${year}`,
    emptyText:
      "La direction les enregistre sur la fiche de l'enfant ou de la nounou. Leur reçu apparaît alors ici.",
  },
  books: {
    title: 'Export comptable',
    hint: (year: number) =>
      `Les factures, avoirs, règlements, remboursements, rejets et cotisations datés de ${year}.`,
    invoiced: 'Facturé',
    collected: 'Encaissé',
    cotisations: 'Cotisations',
    xlsx: 'Classeur Excel',
    csv: 'Fichier CSV',
    empty: (year: number) => `Aucune écriture en ${year}.`,
  },
  journals: {
    title: 'Journaux pour le comptable',
    hint: 'Ventes et encaissements en partie double, et ce que chaque famille devait le dernier jour.',
    from: 'Du',
    to: 'Au',
    csv: 'Journaux en CSV',
    xlsx: 'Journaux en XLSX',
    codes: 'Comptes comptables',
    code: 'Compte',
    badCode: 'Un chiffre, puis des chiffres ou des lettres, sans espace.',
    families: 'Compte de chaque famille',
    saved: 'Comptes enregistrés.',
    accounts: {
      families: 'Familles (racine)',
      sales: 'Prestations',
      memberships: 'Cotisations',
      opening: 'Soldes repris',
      bank: 'Banque',
      cash: 'Caisse',
      deposits: 'Dépôts de garantie',
    },
    aged: 'Balance âgée',
    ages: {
      notDue: 'Non échu',
      upTo30: '1 à 30 j',
      upTo60: '31 à 60 j',
      upTo90: '61 à 90 j',
      older: 'Plus de 90 j',
    },
    credit: 'Avances',
    balance: 'Solde',
  },
};
