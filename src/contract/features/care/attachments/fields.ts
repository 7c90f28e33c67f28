import { z } from 'zod';

export const Attachment = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(['image', 'pdf']),
  size: z.int().describe('In bytes'),
});

export type Attachment = z.output<typeof Attachment>;

export const attachmentFile = {
  query: z.object({ size: z.enum(['display', 'thumbnail']).optional() }),
  file: 'application/octet-stream',
  mediaApart: true,
} as const;
