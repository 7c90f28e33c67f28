import * as plural from '#web/lib/plural.ts';

export default {
  title: 'Renouveler les contrats',
  subtitle:
    "Mêmes horaires et même tarif, sur une nouvelle période. Saisissez d'abord ses fermetures : elles sont retirées des mensualités.",
  firstDay: 'Du',
  lastDay: 'Au',
  instalments: 'Mensualités',
  monthly: 'Une par mois',
  empty: 'Aucun contrat à renouveler',
  emptyText: 'La liste montre ceux qui se terminent dans les quatre mois avant la date de début.',
  all: 'Tout cocher',
  terms: (hours: string, day: string) => `${hours} h par semaine, jusqu'au ${day}`,
  cost: (count: number, amount: string, rate: string) => `${count} × ${amount} (${rate} de l'heure)`,
  before: (cost: string) => `Avant : ${cost}`,
  schoolAge: "En âge d'aller à l'école",
  leaves: (day: string) => `Sortie le ${day}`,
  toSection: (name: string) => `Vers ${name}`,
  onPaper: 'À signer sur papier',
  movesUp: 'Placer chaque enfant dans la section de son âge',
  send: 'Envoyer chaque contrat à signer',
  submit: (count: number) => `Renouveler ${plural.fr(count, 'contrat')}`,
  renewed: (count: number, sent: number) =>
    `${plural.fr(count, 'contrat renouvelé', 'contrats renouvelés')}.${sent > 0 ? ` En cours d'envoi pour signature : ${sent}.` : ''}`,
};
