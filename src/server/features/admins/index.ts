import type { Feature } from '#server/platform/feature.ts';

export const adminsFeature: Feature = { name: 'admins', routes: [] };
