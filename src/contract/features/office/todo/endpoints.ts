import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { todoKinds } from '#contract/todo.ts';

export const TodoItems = z.array(z.object({ kind: z.enum(todoKinds), count: z.int(), href: z.string() }));

export const getTodo = endpoint('GET /api/todo', {
  summary: 'What waits for the caller. An item goes once it is done',
  answer: z.object({
    items: TodoItems,
  }),
});
