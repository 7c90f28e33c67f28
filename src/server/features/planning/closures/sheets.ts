import { sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { closures, holidayChoices } from './tables.ts';

export const closuresSheets: Sheets = {
  center: [
    sheetOf(closures, 'Fermetures', 'Closures'),
    sheetOf(holidayChoices, 'Jours fériés', 'Public holidays'),
  ],
  headings: {
    label: ['Motif', 'Label'],
    openedDays: ['Jours fériés ouverts', 'Holidays opened'],
  },
};
