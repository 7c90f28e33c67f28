import type { Feature } from '#server/platform/feature.ts';

export const auditTrailFeature: Feature = { name: 'audit-trail', routes: [] };
