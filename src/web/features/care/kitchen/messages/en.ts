import * as plural from '#web/lib/plural.ts';
import type fr from './fr.ts';

export default {
  title: 'Kitchen',
  familyTitle: 'Menus',
  print: 'Print',
  meals: "The day's meals",
  mealsHint: 'From the planned hours, less the absent.',
  day: 'Day',
  everyone: 'The whole centre',
  unplaced: 'No section',
  lunches: (count) => plural.en(count, 'lunch', 'lunches'),
  snacks: (count) => plural.en(count, 'snack'),
  allergies: 'Allergies:',
  diet: 'Diet:',
  noSpecial: 'No allergy or diet.',
  hidden: (count) =>
    `An allergy, diet or care plan for ${plural.en(count, 'more child', 'more children')}: ask their team.`,
  menus: "The week's menus",
  lunch: 'Lunch',
  snack: 'Snack',
  noMenu: 'No menu yet.',
  edit: (day) => `Edit the menu of ${day}`,
  saved: 'Menu saved.',
  carePlan: 'Care plan: see their safety sheet',
} satisfies typeof fr;
