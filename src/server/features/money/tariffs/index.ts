import type { Feature } from '#server/platform/feature.ts';
import { tariffsSheets } from './sheets.ts';

export const tariffsFeature: Feature = {
  name: 'tariffs',
  routes: [],
  sheets: tariffsSheets,
};
