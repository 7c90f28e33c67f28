import type { Feature } from '#server/platform/feature.ts';
import { centersSheets } from './sheets.ts';

export const centersFeature: Feature = {
  name: 'centers',
  routes: [],
  sheets: centersSheets,
};
