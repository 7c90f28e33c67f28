import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Me } from '#contract/features/identity/accounts/endpoints.ts';
import { Flag, Named } from '#contract/fields.ts';

export const OwnCenter = Named.extend({ unread: z.int().optional() });
export type OwnCenter = z.output<typeof OwnCenter>;

export const listOwnCenters = endpoint('GET /api/user/centers', {
  summary: 'The centres in which one has a role',
  query: z.object({ unread: Flag.describe('Adds each one’s count of unread notifications') }),
  answer: z.array(OwnCenter),
});

export const enterCenter = endpoint('POST /api/user/centers/{id}/enter', {
  summary: 'Switch the cookie to another of one’s centres',
  answer: Me,
});
