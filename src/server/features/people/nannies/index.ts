import type { Feature } from '#server/platform/feature.ts';
import { eraseFromNannies } from './erasure.ts';
import { nanniesSheets } from './sheets.ts';

export const nanniesFeature: Feature = {
  name: 'nannies',
  routes: [],
  erases: eraseFromNannies,
  sheets: nanniesSheets,
};
