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

export const getUploadProgress = endpoint('GET /api/uploads/{id}', {
  summary: 'How much of an upload has arrived, in the header Upload-Offset. tus clients ask with HEAD',
  mediaApart: true,
});

export const sendChunk = endpoint('PATCH /api/uploads/{id}', {
  summary: 'Send the bytes of an upload from the header Upload-Offset on, as tus describes',
  bytes: 'application/offset+octet-stream',
  mediaApart: true,
});

export const cancelUpload = endpoint('DELETE /api/uploads/{id}', {
  summary: 'Give up an upload',
  mediaApart: true,
});
