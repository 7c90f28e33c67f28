import type { Feature } from '#server/platform/feature.ts';

export const absencesFeature: Feature = { name: 'absences', routes: [] };
