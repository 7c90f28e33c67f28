import type { Feature } from '#server/platform/feature.ts';

export const attendanceFeature: Feature = { name: 'attendance', routes: [] };
