import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Day, Id, Name, Named } from '#contract/fields.ts';

export const SignedDocument = z.object({
  id: z.string(),
  subjectId: z.string().describe('Such as a contract'),
  child: Named.nullable().describe('Null for a mandate'),
  title: z.string(),
  paragraphs: z.array(z.string()).describe('The PDF’s text, to read on a phone'),
  sha256: z.string().describe('Of the frozen PDF'),
  consent: z.string().describe('The words that a signer agrees to, in the caller’s language'),
  isComplete: z.boolean(),
  canSign: z.boolean(),
  isOutdated: z
    .boolean()
    .describe('Its subject has changed since, so it cannot be signed. An admin’s list does not check'),
  parties: z.array(
    z.object({
      parentId: z.string().nullable().describe('Null is the centre'),
      name: z.string(),
      signedOn: Day.nullable(),
      onPaper: z.boolean(),
      hasAccount: z.boolean().optional().describe('For an admin'),
    }),
  ),
});

export type SignedDocument = z.output<typeof SignedDocument>;

export const listSigned = endpoint('GET /api/signed-documents', {
  summary:
    'The documents that were sent for signing: all for an admin, and for a guardian those that name them',
  query: z.object({ childId: Id.optional() }),
  answer: z.array(SignedDocument),
});

export const getSigned = endpoint('GET /api/signed-documents/{id}', {
  summary: 'One document, and who has signed it',
  answer: SignedDocument,
});

export const readFrozen = endpoint('GET /api/signed-documents/{id}/pdf', {
  summary: 'The frozen PDF, whose hash the signatures name',
  file: 'application/pdf',
});

export const readSealed = endpoint('GET /api/signed-documents/{id}/sealed', {
  summary: 'Once all have signed: the PDF with its evidence page',
  file: 'application/pdf',
});

export const signDocument = endpoint('POST /api/signed-documents/{id}/signature', {
  summary: 'Sign, with a simple electronic signature. Signing again changes nothing',
  body: z.object({
    name: Name.describe('Typed by the signer'),
    sha256: z.string().max(64).describe('Of the document that they read'),
  }),
  answer: SignedDocument,
});

export const recordPaperSignature = endpoint('POST /api/signed-documents/{id}/paper', {
  summary: 'Record that a guardian signed on paper',
  body: z.object({ parentId: Id, signedOn: Day }),
  answer: SignedDocument,
});

export const withdrawSigned = endpoint('DELETE /api/signed-documents/{id}', {
  summary: 'Withdraw a document that not everyone has signed',
});
