import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';

const Prescription = z.object({
  url: z.string().nullable().describe('Null when the child has none. Reading it needs a sign-in'),
  type: z.string().optional().describe('The media type, judged by the content'),
  size: z.int().optional().describe('In bytes'),
  uploadedAt: z.string().optional(),
});
export type Prescription = z.output<typeof Prescription>;

export const getPrescription = endpoint('GET /api/children/{id}/prescription', {
  summary: 'Where a child’s prescription is',
  answer: Prescription,
});

export const readPrescription = endpoint('GET /api/children/{id}/prescription/file', {
  summary: 'The prescription itself, a PDF or an image. Each read is recorded',
  file: 'application/octet-stream',
});

export const uploadPrescription = endpoint('POST /api/children/{id}/prescription', {
  summary: 'Add or replace a child’s prescription: a PDF or an image of up to 20 MB',
  upload: 'prescription',
  answer: Prescription,
  status: 201,
});

export const deletePrescription = endpoint('DELETE /api/children/{id}/prescription', {
  summary: 'Delete a child’s prescription',
});
