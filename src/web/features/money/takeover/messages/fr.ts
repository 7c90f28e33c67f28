import * as plural from '#web/lib/plural.ts';

export default {
  title: 'Changer de logiciel',
  subtitle: "De votre tableur à la première facture, sans ressaisir l'année.",
  done: 'Fait',
  edit: 'Modifier',
  editOf: (name: string) => `Modifier : ${name}`,
  saved: 'Enregistré.',
  steps: {
    center: 'Votre structure',
    centerHint:
      'Son adresse et son SIRET figurent sur les factures. Ses places et ses horaires servent à la CAF.',
    toSettings: 'Ouvrir les paramètres',
    month: "Où s'arrête l'ancien outil",
    monthHint: 'Ces mois ne donnent ici ni facture ni relance.',
    monthDone: (month: string, number: string) =>
      `Facturé ailleurs jusqu'en ${month}. Prochaine facture : ${number}.`,
    choose: 'Choisir le mois',
    closures: "Les fermetures de l'année",
    closuresHint:
      "Avant l'import : elles sont retirées des mensualités. Ajoutées après, elles sont déduites le mois venu.",
    toClosures: 'Saisir les fermetures',
    list: 'Enfants, familles et contrats',
    listHint:
      "Votre tableur suffit, avec ses en-têtes. L'aperçu donne chaque mensualité, à comparer. Ajoutez les enfants partis cette année, avec leur date de sortie.",
    toImport: 'Importer le tableur',
    figures: "Soldes et cumuls de l'année",
    figuresHint: "Grâce à eux, les attestations fiscales et la déclaration CAF couvrent toute l'année.",
    figuresMissing: (count: number) => `Cumuls à saisir ou à revoir : ${plural.fr(count, 'enfant')}.`,
    toFigures: 'Vérifier',
    draft: 'Votre premier mois',
    draftHint: 'Relisez les brouillons. Le mois se clôture une fois fini.',
    toDraft: (month: string) => `Voir ${month}`,
  },
  month: {
    until: "Dernier mois facturé avec l'ancien outil",
    none: 'Aucun',
    prefix: 'Préfixe des factures',
    next: 'Prochain numéro',
    example: (number: string) =>
      `La prochaine facture sera ${number}. L'année est celle de son émission, et la suite repart à 1 chaque janvier.`,
    locked: 'Une facture a été émise cette année : la numérotation ne change plus.',
  },
  views: {
    label: 'Données reprises',
    balances: 'Soldes',
    totals: 'Cumuls',
    instalments: 'Mensualités',
  },
  balance: {
    hint: "Ce que chaque famille devait, dernière facture de l'ancien outil comprise, et la caution détenue.",
    owed: 'Solde dû',
    side: 'À cette date, la famille',
    owes: 'Devait',
    inCredit: 'Avait un avoir',
    deposit: 'Dépôt de garantie',
  },
  totals: {
    hint: (period: string) => `${period}, d'après l'ancien outil.`,
    child: 'Enfant',
    billedHours: 'Heures facturées',
    attendedHours: 'Heures de présence',
    billed: 'Montant facturé',
    paid: 'Montant payé',
    paidBy: (name: string) => `Payé par ${name}`,
    cesuOf: (name: string) => `Dont CESU (${name})`,
    paidHint:
      "Ce qui a été encaissé dans l'année civile, quel que soit le mois d'accueil. Saisissez 0 si rien n'a été payé : l'attestation fiscale attend ce montant.",
    unpaid: 'Paiements à saisir',
    blankPayment: "Saisissez le montant, ou 0 si rien n'a été payé.",
    missing: 'À saisir',
    outdated: 'À revoir',
    tariff: 'Tarif de ces mois',
    tariffs: {
      contract: 'Celui du contrat',
      psu: 'PSU',
      other: 'Un autre',
    },
  },
  instalments: {
    hint: "Un avenant ou une résiliation déduit ces mensualités. Corrigez-les seulement si l'ancien outil a facturé autre chose, hors heures en plus ou en moins.",
    expected: 'Selon le contrat',
    billed: 'Réellement facturé',
    expectedIs: (amount: string) => `Selon le contrat : ${amount}`,
  },
};
