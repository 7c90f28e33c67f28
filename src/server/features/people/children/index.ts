import type { Feature } from '#server/platform/feature.ts';
import { eraseFromChildren } from './erasure.ts';
import { childrenSheets } from './sheets.ts';

export const childrenFeature: Feature = {
  name: 'children',
  routes: [],
  erases: eraseFromChildren,
  sheets: childrenSheets,
};
