import { listAuditEvents } from '#contract/features/office/audit-trail/endpoints.ts';
import { managers } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { findEvents } from './queries.ts';

export const auditTrailFeature: Feature = {
  name: 'audit-trail',
  routes: [route(listAuditEvents, { allow: managers.center, handle: findEvents })],
};
