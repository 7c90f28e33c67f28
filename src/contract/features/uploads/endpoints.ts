import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';

export const signUpload = endpoint('POST /api/uploads/supabase/sign', {
  summary: 'Open a resumable upload. Send the file to uploadUrl with the tus protocol, then finalize it',
  body: z.object({
    filename: z.string().max(500).optional(),
    contentType: z.string().max(200).optional().describe('A first check only: the content decides'),
    prefix: z.literal('feed').optional(),
    size: z.int().min(1).optional().describe('In bytes. Without it, give Upload-Length with the first PATCH'),
  }),
  answer: z.object({ storagePath: z.string(), bucket: z.string(), uploadUrl: z.string() }),
});
