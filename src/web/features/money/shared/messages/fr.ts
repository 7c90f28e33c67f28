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
};
