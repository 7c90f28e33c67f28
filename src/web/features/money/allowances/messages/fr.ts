import { fr as count } from '#web/lib/plural.ts';

export default {
  title: 'Documents CAF',
  subtitle: "Ce que la caisse d'allocations familiales demande à la structure et aux familles.",
  reserved: 'Cette page est réservée à la direction et aux familles.',
  inHours: (hours: string) => `${hours}\u00a0h`,
  inPercent: (percent: string) => `${percent} %`,
  cmg: {
    title: 'Attestations CMG',
    hint: 'Pour les contrats à tarif horaire libre : une par mois, par enfant et par payeur.',
    ownHint: 'À transmettre chaque mois à votre CAF ou à votre MSA.',
    all: 'Tout télécharger',
    one: 'Attestation',
    of: (child: string, month: string, parent: string) => `Attestation CMG : ${child}, ${month}, ${parent}`,
    billedTo: (parent: string) => `facturé à ${parent}`,
    warnings: { price_too_high: 'Plus de 10 €/h', too_few_hours: 'Moins de 16 h' },
    limits:
      "Le CMG n'est versé que jusqu'à 10 € de l'heure, et à partir de 16 heures dans le mois. Les attestations signalées restent téléchargeables.",
    empty: (month: string) => `Aucune attestation pour ${month}`,
    emptyText:
      "Une attestation apparaît ici dès qu'une facture à tarif horaire libre est émise pour ce mois.",
    toInvoices: 'Voir les factures du mois',
  },
  report: {
    title: 'Bilan annuel',
    hint: "Les heures facturées et réalisées, les montants et le taux d'occupation.",
    xlsx: 'Classeur Excel',
    everyone: 'Tous les enfants',
    detail: 'Détail',
    views: { month: 'Par mois', child: 'Par enfant' },
    by: { month: 'Mois', child: 'Enfant' },
    columns: {
      billedHours: 'Heures facturées',
      attendedHours: 'Heures réalisées',
      billedDays: 'Jours facturés',
      amount: 'Montant',
      occupancy: 'Occupation',
    },
    total: 'Total',
    chart: (billed: string, attended: string) =>
      `Graphique des heures par mois : ${billed} facturées et ${attended} réalisées en tout. Le détail est dans le tableau qui suit.`,
    openingHours: "Heures d'ouverture par jour",
    method:
      "Occupation = heures réalisées ÷ (places × jours d'ouverture × heures par jour), sur les mois où des horaires sont notés. Celle d'un enfant se rapporte à une place. Le tarif journalier facture des jours, pas des heures.",
    noPlaces: "Indiquez votre nombre de places pour obtenir le taux d'occupation.",
    toPlaces: 'Compléter',
    missingDepartures: (missing: number) =>
      `${count(missing, 'arrivée')} sans départ : ces heures ne sont pas comptées.`,
    drafts: (months: string) => `Chiffres provisoires : des factures restent à émettre pour ${months}.`,
    empty: (year: number) => `Aucune activité en ${year}`,
    emptyText: 'Le bilan se remplit avec les contrats, les arrivées et les départs.',
    toContracts: 'Voir les contrats',
    activity: "Rapport d'activité",
  },
};
