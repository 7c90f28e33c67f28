import type { Feature } from '#server/platform/feature.ts';
import { eraseFromParents } from './erasure.ts';
import { parentsSheets } from './sheets.ts';

export const parentsFeature: Feature = {
  name: 'parents',
  routes: [],
  erases: eraseFromParents,
  sheets: parentsSheets,
};
