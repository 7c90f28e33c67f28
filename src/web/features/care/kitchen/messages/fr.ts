import * as plural from '#web/lib/plural.ts';

export default {
  title: 'Cuisine',
  familyTitle: 'Menus',
  print: 'Imprimer',
  meals: 'Repas du jour',
  mealsHint: "D'après les horaires prévus, moins les absents.",
  day: 'Jour',
  everyone: 'Toute la structure',
  unplaced: 'Sans section',
  lunches: (count: number) => plural.fr(count, 'déjeuner'),
  snacks: (count: number) => plural.fr(count, 'goûter'),
  allergies: 'Allergies :',
  diet: 'Régime :',
  noSpecial: 'Ni allergie ni régime.',
  hidden: (count: number) =>
    `Allergie, régime ou PAI pour ${plural.fr(count, 'autre enfant', 'autres enfants')} : voyez son équipe.`,
  menus: 'Menus de la semaine',
  lunch: 'Déjeuner',
  snack: 'Goûter',
  noMenu: 'Pas encore de menu.',
  edit: (day: string) => `Modifier le menu du ${day}`,
  saved: 'Menu enregistré.',
  carePlan: 'PAI : voir sa fiche de sécurité',
};
