import { is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { households, psuScales } from './tables.ts';

export const psuSheets: Sheets = {
  center: [sheetOf(psuScales, 'Barèmes PSU', 'PSU scales'), sheetOf(households, 'Foyers', 'Households')],
  own: (caller) => [
    partOf(households, ['Mon foyer', 'My household'], is(households.parentId, caller.actor.parentId), [
      'fromDay',
      'monthlyResources',
      'yearlyResources',
      'children',
      'disabledChildren',
    ]),
  ],
  headings: {
    ceiling: ['Plafond (€)', 'Ceiling (€)'],
    children: ['Enfants à charge', 'Dependent children'],
    collective: [
      "Taux d'effort, accueil collectif (millionièmes)",
      'Effort rates, collective care (millionths)',
    ],
    disabledChildren: ["Enfants avec l'AEEH", 'Children with a disability allowance'],
    family: ["Taux d'effort, accueil familial (millionièmes)", 'Effort rates, family care (millionths)'],
    yearlyResources: ['Ressources annuelles (€)', 'Yearly resources (€)'],
    floor: ['Plancher (€)', 'Floor (€)'],
    monthlyResources: ['Ressources mensuelles (€)', 'Monthly resources (€)'],
  },
};
