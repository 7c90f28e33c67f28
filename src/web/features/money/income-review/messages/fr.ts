import * as plural from '#web/lib/plural.ts';

export default {
  title: (year: number) => `Révision des tarifs ${year}`,
  subtitle: (year: number) => `Les revenus de ${year} fixent le prix de l'heure à partir de janvier.`,
  reserved: 'Cette page est réservée à la direction et aux parents.',
  empty: (year: number) => `Aucun tarif PSU à réviser en ${year}`,
  progress: (left: number, all: number) => `Foyers à faire : ${left} sur ${all}`,
  noScale: (year: number) =>
    `Le barème de ${year} n'est pas saisi : ces prix suivent le précédent, et les courriers attendent.`,
  toScale: 'Ouvrir le barème',
  household: 'Foyer',
  resources: 'Revenus annuels',
  resourcesHint:
    "Tapez « = » pour garder ceux de l'an passé, ou « ? » s'ils sont inconnus : le plafond s'applique alors.",
  children: 'Enfants à charge',
  disabledChildren: 'Dont AEEH',
  price: "Prix de l'heure",
  of: (label: string, name: string) => `${label} : ${name}`,
  notAnAmount: 'Saisissez un montant.',
  tooManyDisabled: "Plus que d'enfants à charge.",
  toDo: 'À faire',
  reviewed: 'Fait',
  told: 'Annoncé',
  save: (count: number) => `Enregistrer (${count})`,
  saved: (count: number) => `${plural.fr(count, 'foyer révisé', 'foyers révisés')}.`,
  ask: 'Demander aux familles',
  askHint: 'Chaque foyer encore à faire est invité à envoyer ses revenus et un justificatif.',
  tell: 'Annoncer les tarifs',
  tellHint: "Chaque foyer révisé reçoit son courrier, sauf s'il l'a déjà eu pour ce tarif.",
  send: 'Envoyer',
  reached: (count: number) => `${plural.fr(count, 'famille prévenue', 'familles prévenues')}.`,
  unreachable: (names: string) => `À prévenir vous-même : ${names}.`,
  letters: 'Tous les courriers',
  letter: 'Courrier',
  submitted: (resources: string, children: number, disabled: number, price: string) =>
    `Envoyé par la famille : ${resources}, ${plural.fr(children, 'enfant')}${disabled > 0 ? ` dont ${disabled} avec l'AEEH` : ''}, soit ${price} de l'heure.`,
  proof: 'Justificatif',
  accept: 'Accepter',
  refuse: 'Redemander',
  remark: 'Ce qui manque',
  own: {
    set: (price: string, day: string) => `Votre tarif est de ${price} de l'heure, à partir du ${day}.`,
    waiting: (resources: string) =>
      `Vos revenus (${resources}) sont envoyés. Votre tarif ne change qu'une fois que la direction les a acceptés.`,
    refused: 'La direction vous demande de renvoyer vos revenus.',
    title: 'Vos revenus',
    hint: (year: number) =>
      `Ceux de tout le foyer en ${year}, avant abattements. Seule la direction les voit.`,
    file: "Avis d'imposition ou attestation de la CAF",
    fileHint: (megabytes: number) => `Une photo ou un PDF, de ${megabytes} Mo au plus.`,
    sent: 'Revenus envoyés.',
  },
};
