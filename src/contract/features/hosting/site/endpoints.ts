import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';

export const PublicStats = z.object({
  families: z.int(),
  centers: z.int(),
  /** The percentage of approved reviews rated 4 or more. Null while there are none. */
  satisfied: z.int().nullable(),
});
export type PublicStats = z.infer<typeof PublicStats>;

export const getPublicStats = endpoint('GET /api/public/stats', {
  summary: 'The landing page’s counters, without the demo. Families are counted at most once a minute',
  answer: PublicStats,
});
