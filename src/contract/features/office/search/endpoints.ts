import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { text } from '#contract/fields.ts';

export const Hit = z.object({
  kind: z.enum(['child', 'parent', 'nanny', 'invoice']),
  id: z.string(),
  title: z.string(),
  detail: z.string(),
  href: z.string(),
});

export type Hit = z.output<typeof Hit>;

export const search = endpoint('GET /api/search', {
  summary:
    'The people and invoices that the caller may see, by name, phone, e-mail or number. At most six of each kind',
  query: z.object({ q: text(100) }),
  answer: z.array(Hit),
});
