import { is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { billingRules, dailyRates, dayPayers } from './tables.ts';

export const tariffsSheets: Sheets = {
  center: [
    sheetOf(dailyRates, 'Tarifs journaliers', 'Daily rates'),
    sheetOf(billingRules, 'Tolérance et carence', 'Tolerance and waiting period'),
    sheetOf(dayPayers, 'Jours attribués à un foyer', 'Days given to a household'),
  ],
  own: (caller) => [
    partOf(
      dayPayers,
      ['Jours attribués à mon foyer', 'Days given to my household'],
      is(dayPayers.parentId, caller.actor.parentId),
      ['childId', 'date'],
    ),
  ],
  headings: {
    rule: ['Règle', 'Rule'],
    value: ['Valeur', 'Value'],
  },
  choices: {
    illnessWaitingDays: ['Jours de carence', 'Waiting days'],
    toleranceMinutes: ['Tolérance (minutes)', 'Tolerance (minutes)'],
  },
};
