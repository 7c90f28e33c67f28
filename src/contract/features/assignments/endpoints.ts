import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Day, DayOrInstant, Id, Named } from '#contract/fields.ts';

export const Assignment = z.object({
  id: z.string(),
  date: Day,
  child: Named,
  nanny: Named,
  locked: z.literal(true).optional().describe('Present when the caller may not change it'),
});
export type Assignment = z.output<typeof Assignment>;

const NewAssignment = z.object({ date: DayOrInstant, childId: Id, nannyId: Id });

export const listAssignments = endpoint('GET /api/assignments', {
  summary: 'The planned days of a range, both ends included. By default, this month',
  query: z.object({
    start: DayOrInstant.optional(),
    end: DayOrInstant.optional(),
    nannyId: Id.optional(),
    childId: Id.optional(),
  }),
  answer: z.array(Assignment),
});

export const getAssignment = endpoint('GET /api/assignments/{id}', {
  summary: 'One planned day',
  answer: Assignment,
});

export const assignChild = endpoint('POST /api/assignments', {
  summary: 'Plan a child with a nanny on a day',
  body: NewAssignment,
  answer: Assignment,
  status: 201,
});

export const updateAssignment = endpoint('PUT /api/assignments/{id}', {
  summary: 'Change a planned day',
  body: NewAssignment.partial(),
  answer: Assignment,
});

export const removeAssignment = endpoint('DELETE /api/assignments/{id}', { summary: 'Remove a planned day' });
