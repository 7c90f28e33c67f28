import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { TodoItems } from '#contract/features/office/todo/endpoints.ts';
import { Day, Flag, Named, Span } from '#contract/fields.ts';

const Figure = z.object({
  value: z.number(),
  change: z.int().nullable().describe('In percent. Null when there is nothing to compare with'),
});

export type Figure = z.output<typeof Figure>;

export const Dashboard = z.object({
  children: Figure.describe('Enrolled now, against a month ago'),
  nannies: Figure.describe('In the team now, against a month ago'),
  presentToday: Figure.describe('Against the same day of last week'),
  dailyAverage: Figure.describe('Children a weekday over the last 7 days, against the 7 before'),
  presence: z.array(z.object({ date: Day, count: z.int() })).describe('The weekdays of the last 7 days'),
  hasArrivals: z.boolean().describe('Until someone has arrived, today’s figure is of those planned'),
  family: z
    .array(
      Named.extend({
        next: z
          .object({ date: Day, nannyName: z.string().nullable(), hours: z.array(Span).nullable() })
          .nullable(),
      }),
    )
    .describe('The caller’s own children, each with its first planned day from today on'),
  setup: z
    .object({ hasPlanning: z.boolean(), hasSiret: z.boolean(), hasDailyRate: z.boolean() })
    .optional()
    .describe('For an admin'),
});

export type Dashboard = z.output<typeof Dashboard>;

export const getDashboard = endpoint('GET /api/dashboard', {
  summary: 'The dashboard’s figures, over the people that the caller may see',
  query: z.object({ todo: Flag.describe('Also the to-do list, which spares a page one call') }),
  answer: Dashboard.extend({ todo: TodoItems.optional() }),
});

export const Birthday = Named.extend({ dob: Day, age: z.int() });
export type Birthday = z.output<typeof Birthday>;

export const listBirthdays = endpoint('GET /api/centers/{id}/birthdays/today', {
  summary: 'Today’s birthdays, among the children whose birth date the caller may know',
  answer: z.object({ birthdays: z.array(Birthday) }),
});
