import type { Feature } from '#server/platform/feature.ts';

export const uploadsFeature: Feature = { name: 'uploads', routes: [] };
