import type { Feature } from '#server/platform/feature.ts';
import { sheetOf } from '#server/platform/sheets.ts';
import { billingRules, dailyRates, dayPayers } from './tables.ts';

export const tariffsFeature: Feature = {
  name: 'tariffs',
  routes: [],
  sheets: [
    sheetOf(dailyRates, 'Tarifs journaliers', 'Daily rates'),
    sheetOf(billingRules, 'Tolérance et carence', 'Tolerance and waiting period'),
    sheetOf(dayPayers, 'Jours attribués à un foyer', 'Days given to a household'),
  ],
};
