export default {
  counts: {
    label: 'Compte pour',
    caf: 'La déclaration CAF',
    tax: "L'attestation fiscale",
    cmg: 'Le CMG',
  },
  amount: 'Montant',
  date: 'Date',
  method: 'Mode de règlement',
  reference: 'Référence',
  family: 'Famille',
  reserved: 'Cette page est réservée à la direction.',
  claimant: {
    title: 'Dossier CAF',
    cafNumber: "Numéro d'allocataire",
    scheme: 'Régime',
    general: 'Régime général (CAF)',
    msa: 'MSA',
    other: 'Autre régime',
    unknown: 'Non renseigné',
    objects: "Refuse l'enquête Filoué",
    objectsHint:
      "Chaque année, la CAF reçoit pour ses statistiques des données sur l'accueil de chaque enfant, sans son nom. Une famille peut s'y opposer.",
    edit: 'Modifier le dossier CAF',
    saved: 'Dossier CAF enregistré.',
  },
};
