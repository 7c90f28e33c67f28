import * as plural from '#web/lib/plural.ts';

export default {
  title: 'Paiements',
  subtitles: {
    staff: 'Les montants du mois, famille par famille.',
    parent: 'Vos montants et vos factures, mois par mois.',
  },
  stats: { revenue: 'Total du mois', families: 'Familles', unpaid: 'Impayés' },
  empty: {
    title: 'Rien à facturer ce mois-ci',
    text: 'Les montants se calculent à partir des jours inscrits au planning.',
    action: 'Ouvrir le planning',
  },
  inProgress: "Ce mois n'est pas terminé : les montants suivent le planning, et peuvent encore changer.",
  statement: {
    draft: 'Provisoire',
    paid: 'Payé',
    unpaid: 'À régler',
    dueOn: (date: string) => `Échéance le ${date}`,
    days: (count: number) => plural.fr(count, 'jour'),
    share: (share: string, whole: string) => `Part de ${share} sur ${whole}`,
    balance: (amount: string) => `Reste à payer : ${amount}`,
    credit: (amount: string) => `Trop-perçu : ${amount}`,
    difference: (amount: string) =>
      `Le planning ou le tarif a changé depuis cette facture : l'écart est de ${amount}.`,
    download: 'Télécharger la facture',
    toggleFailed: 'Erreur lors de la mise à jour du statut de paiement.',
  },
  closing: {
    open: 'Clôturer le mois',
    title: (month: string) => `Clôturer ${month}`,
    summary: (count: number, total: string) => `${plural.fr(count, 'facture')} pour un total de ${total}.`,
    frozen: 'Chaque facture reçoit un numéro. Une fois émise, elle ne peut plus être modifiée.',
    byMail: 'Chaque famille recevra sa facture par e-mail, en PDF.',
    noMail: "Ce site n'envoie pas d'e-mails : les familles trouveront leur facture dans leur espace.",
    payersWithoutEmail: (names: string) =>
      `Pas d'adresse e-mail pour ${names} : prévoyez une remise en main propre.`,
    confirm: 'Émettre les factures',
    done: (count: number) => `${plural.fr(count, 'facture émise', 'factures émises')}.`,
    warnings: {
      missing_siret: "Le SIRET de la structure n'est pas renseigné : il manquera sur les factures.",
      missing_address: "L'adresse de la structure n'est pas renseignée : elle manquera sur les factures.",
    },
    complete: 'Compléter',
    payersWithoutAddress: (names: string) => `Adresse manquante pour ${names}.`,
  },
  heldBack: {
    no_payer: (name: string, amount: string) =>
      `Personne ne paie pour ${name} (${amount}) : ajoutez un parent à sa fiche.`,
    invoiced_to_another_guardian: (name: string, amount: string) =>
      `La part de ${name} (${amount}) ne sera pas facturée : un autre parent a déjà reçu la facture de ces jours.`,
    negative_total: (name: string, amount: string) =>
      `Le total de ${name} est négatif (${amount}) : il ne sera pas facturé.`,
  },
};
