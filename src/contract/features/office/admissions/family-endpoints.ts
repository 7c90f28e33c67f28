import { endpoint } from '#contract/endpoint.ts';
import { admissionLimits } from './rules.ts';
import {
  GuardianContact,
  familyAnswer,
  familyInput,
  guardianAnswer,
  wishAnswer,
  wishInput,
} from './fields.ts';
import { Day, Id, Name, Slot } from '#contract/fields.ts';
import { z } from 'zod';

/* For a family, which has no account. */

export const RequestForm = z.object({
  centerName: z.string(),
  today: Day,
  intro: z.string().nullable(),
  questions: z.array(z.object({ label: z.string(), isRequired: z.boolean() })),
  openingHours: z.array(Slot).nullable(),
  asksSingleParent: z.boolean().describe('Only where it gives points, like a disability'),
  asksDisability: z.boolean(),
});
export type RequestForm = z.output<typeof RequestForm>;

export const getRequestForm = endpoint('GET /api/apply/{id}', {
  summary: 'A centre’s request form, if it is open',
  answer: RequestForm,
});

const request = {
  ...familyInput,
  guardians: z.array(GuardianContact).min(1).max(admissionLimits.guardians),
  answers: z
    .array(z.object({ question: Name, answer: z.string().trim().max(500) }))
    .max(admissionLimits.questions)
    .default([]),
};

const childList = <Child extends z.ZodObject>(child: Child) =>
  z.array(child).min(1).max(admissionLimits.children);

export const sendRequest = endpoint('POST /api/apply/{id}', {
  summary: 'Ask a centre for a place',
  body: z.object({
    requestId: Id.optional().describe(
      'Random, and kept secret: sending it again gives the same link, and no second request',
    ),
    ...request,
    children: childList(z.object(wishInput)),
  }),
  answer: z.object({
    token: z.string().describe('Of the private link, /application?token='),
    wasSentBefore: z.boolean(),
  }),
  status: 201,
});

export const OwnRequest = z.object({
  ...familyAnswer,
  form: RequestForm,
  version: z.int(),
  guardians: z.array(z.object(guardianAnswer)),
  children: z.array(z.object(wishAnswer)),
  confirmedOn: Day,
});
export type OwnRequest = z.output<typeof OwnRequest>;

const token = z.string().max(200);
const version = z.int().describe('As it was last read. If the request has changed since: 409');

export const readOwnRequest = endpoint('POST /api/application/read', {
  summary: 'What a private link shows',
  body: z.object({ token }),
  answer: OwnRequest,
});

export const changeOwnRequest = endpoint('POST /api/application/change', {
  summary: 'Change a request. It keeps its date, and the centre looks at it again',
  body: z.object({ token, version, ...request, children: childList(z.object({ id: Id, ...wishInput })) }),
  answer: OwnRequest,
});

export const answerForChild = endpoint('POST /api/application/answer', {
  summary: 'Confirm or withdraw a child’s request, or accept or decline their offer',
  body: z.object({ token, version, id: Id, answer: z.enum(['confirm', 'withdraw', 'accept', 'decline']) }),
  answer: OwnRequest,
});
