import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Day, Euros, Named } from '#contract/fields.ts';
import { Year } from '#contract/year.ts';

export const Cotisation = z.object({
  id: z.string(),
  kind: z.enum(['child', 'nanny']),
  member: Named,
  amount: Euros,
  paidOn: Day,
  validUntil: Day,
});

export type Cotisation = z.output<typeof Cotisation>;

export const listCotisations = endpoint('GET /api/cotisations', {
  summary: 'The cotisations that were paid or running in a year, newest first. By default, this year',
  query: z.object({ year: Year.optional() }),
  answer: z.array(Cotisation),
});

export const downloadReceipt = endpoint('GET /api/cotisations/{id}/receipt', {
  summary: 'The receipt of one cotisation',
  file: 'application/pdf',
});

export const voidCotisation = endpoint('DELETE /api/cotisations/{id}', {
  summary: 'Void a cotisation that was recorded by mistake. It is not a refund',
});
