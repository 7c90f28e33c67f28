import type { Feature } from '#server/platform/feature.ts';

export const rosterImportFeature: Feature = { name: 'roster-import', routes: [] };
