import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Id, Month } from '#contract/fields.ts';

export const archiveChild = endpoint('DELETE /api/children/{id}', {
  summary: 'Archive a child, and remove their planned days after today',
});

export const archiveNanny = endpoint('DELETE /api/nannies/{id}', {
  summary: 'Archive a nanny. Her planned days after today go to the replacement, or are removed',
  query: z.object({ replacementId: Id.optional() }),
});

export const archiveParent = endpoint('DELETE /api/parent/{id}', {
  summary: 'Archive a parent. Their share of each bill passes to the child’s first other guardian',
  query: z.object({ sharesFrom: Month.optional().describe('When it passes. By default, this month') }),
});

export const restoreChild = endpoint('POST /api/children/{id}/restore', {
  summary: 'Restore an archived child',
});
export const restoreNanny = endpoint('POST /api/nannies/{id}/restore', {
  summary: 'Restore an archived nanny',
});
export const restoreParent = endpoint('POST /api/parent/{id}/restore', {
  summary: 'Restore an archived parent',
});
