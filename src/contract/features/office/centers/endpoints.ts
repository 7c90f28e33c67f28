import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { TodoItems } from '#contract/features/office/todo/endpoints.ts';
import { Euros, Name, Named } from '#contract/fields.ts';

export const openCenter = endpoint('POST /api/centers', {
  summary: 'Open another centre, of which the caller is the admin. It has its own trial and plan',
  body: z.object({
    name: Name,
    copiesSettings: z
      .boolean()
      .optional()
      .describe('Its hours, prices, billing rules and PSU scale, but no address or identifier'),
    copiesFees: z.boolean().optional(),
  }),
  answer: Named,
  status: 201,
});

export const CenterOverview = Named.extend({
  hasExpired: z.boolean(),
  mustEnrol: z.boolean().describe('It requires a second factor that the caller lacks, and so shows nothing'),
  today: z
    .object({
      children: z.int().describe('Here now'),
      adults: z.int(),
      required: z.int(),
      occupancy: z.number().nullable().describe('This month’s hours booked, in percent of those offered'),
    })
    .optional()
    .describe('For an admin'),
  money: z.object({ lastMonth: Euros, thisMonth: Euros, overdue: Euros }).optional(),
  todo: TodoItems,
});
export type CenterOverview = z.output<typeof CenterOverview>;

export const getOverview = endpoint('GET /api/user/overview', {
  summary: 'The centres that the caller runs or keeps the accounts of, side by side',
  answer: z.array(CenterOverview),
});
