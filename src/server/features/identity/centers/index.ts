import type { Feature } from '#server/platform/feature.ts';
import { sheetOf } from '#server/platform/sheets.ts';
import { centerSettings } from './tables.ts';

export const centersFeature: Feature = {
  name: 'centers',
  routes: [],
  sheets: [sheetOf(centerSettings, 'Paramètres', 'Settings')],
};
