import type { Feature } from '#server/platform/feature.ts';
import { sheetOf } from '#server/platform/sheets.ts';
import { eraseFromParents } from './erasure.ts';
import { parents } from './tables.ts';

export const parentsFeature: Feature = {
  name: 'parents',
  routes: [],
  erases: eraseFromParents,
  sheets: [sheetOf(parents, 'Parents', 'Parents')],
};
