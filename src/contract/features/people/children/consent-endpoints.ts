import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Credentials } from '#contract/features/identity/accounts/endpoints.ts';
import { Id, Named } from '#contract/fields.ts';

const Summary = z.object({ allowed: z.boolean().describe('Every guardian with authority has said yes') });

const Consent = z.object({
  consent: z
    .boolean()
    .nullable()
    .describe('A guardian’s own answer; for an admin, the guardians’ joint one. Null while it is missing'),
  ...Summary.shape,
  answers: z
    .array(
      z.object({
        parentId: z.string(),
        name: z.string(),
        consent: z.boolean().nullable(),
        answeredAt: z.string().nullable(),
        archived: z.boolean(),
      }),
    )
    .describe('Of each guardian with authority for an admin; a parent gets only their own'),
});

export type Consent = z.output<typeof Consent>;

export const getPhotoConsent = endpoint('GET /api/children/{id}/photo-consent', {
  summary: 'The answers given about photos of a child',
  answer: Consent,
});

export const setPhotoConsent = endpoint('POST /api/children/{id}/photo-consent', {
  summary: 'Give or withdraw consent to photos of a child',
  body: z.object({
    consent: z.boolean(),
    parentId: Id.optional().describe('For an admin: the guardian whose paper form this is'),
  }),
  answer: Consent,
});

export const getPhotoConsentSummary = endpoint('GET /api/children/{id}/photo-consent-summary', {
  summary: 'Whether photos of a child are allowed',
  answer: Summary,
});

export const listFormerConsents = endpoint('GET /api/parent/former-children', {
  summary: 'The caller’s children who have left, with the photo consent that they can still change',
  answer: z.array(Named.extend({ consent: z.boolean().nullable() })),
});

export const withdrawByPassword = endpoint('POST /api/photo-consent/withdrawal', {
  summary: 'Withdraw consent for all of one’s children with no sign-in, which an expired centre refuses',
  body: Credentials,
  answer: z.object({ children: z.int().describe('For how many the answer is now no') }),
});
