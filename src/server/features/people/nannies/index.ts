import type { Feature } from '#server/platform/feature.ts';
import { sheetOf } from '#server/platform/sheets.ts';
import { eraseFromNannies } from './erasure.ts';
import { nannies } from './tables.ts';

export const nanniesFeature: Feature = {
  name: 'nannies',
  routes: [],
  erases: eraseFromNannies,
  sheets: [sheetOf(nannies, 'Nounous', 'Nannies')],
};
