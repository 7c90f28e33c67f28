import { z } from 'zod';
import { submissionStatuses } from './rules.ts';
import { maxChildren } from '#contract/features/money/psu/rules.ts';
import { endpoint } from '#contract/endpoint.ts';
import { Year } from '#contract/year.ts';
import { Day, Euros, Id, Named, clearable, text, YearAmount } from '#contract/fields.ts';

const params = z.object({ year: Year });
const ofHousehold = z.object({ year: Year, parentId: Id });

const Situation = z.object({
  yearlyResources: Euros.nullable().describe('Null when unknown, which takes the ceiling'),
  children: z.int(),
  disabledChildren: z.int(),
  hourlyRate: Euros,
});

export const ReviewRow = z.object({
  parent: Named,
  childNames: z.array(z.string()),
  before: Situation.nullable().describe('On 31 December'),
  after: Situation.extend({ from: Day })
    .nullable()
    .describe('The year’s first declaration. Null while it is to do'),
  submission: Situation.extend({
    id: z.string(),
    status: z.enum(submissionStatuses),
    remark: z.string().nullable(),
  }).nullable(),
  isTold: z.boolean().describe('The letter has been sent for this price'),
  hasEmail: z.boolean(),
});
export type ReviewRow = z.output<typeof ReviewRow>;

export const getReview = endpoint('GET /api/income-reviews/{year}', {
  summary:
    'The households whose resources set a PSU price in a year: all for an admin, their own for a parent',
  params,
  answer: z.array(ReviewRow),
});

export const saveReview = endpoint('PUT /api/income-reviews/{year}', {
  summary: 'Record yearly resources from 1 January, for many households: all or none',
  params,
  body: z.object({
    households: z
      .array(
        z.object({
          parentId: Id,
          yearlyResources: YearAmount.nullable(),
          children: z.int().min(1).max(maxChildren),
          disabledChildren: z.int().min(0).max(maxChildren).optional(),
          seen: Situation.partial()
            .nullable()
            .optional()
            .describe('The row’s `after` as it was read. A change since is refused'),
        }),
      )
      .min(1)
      .max(500),
  }),
  answer: z.array(ReviewRow),
});

const count = (least: number) => z.coerce.number<number>().int().min(least).max(maxChildren);

export const submitIncome = endpoint('POST /api/income-reviews/{year}/submission', {
  summary: 'A parent’s own figures and their proof. They set no price until an admin accepts them',
  params,
  query: z.object({
    yearlyResources: z.coerce.number<number>().pipe(YearAmount),
    children: count(1),
    disabledChildren: count(0).optional(),
  }),
  upload: 'file',
  answer: z.object({ id: z.string() }),
  status: 201,
});

export const showProof = endpoint('GET /api/income-submissions/{id}/proof', {
  summary: 'The proof that came with a submission',
  file: 'application/octet-stream',
});

export const answerSubmission = endpoint('POST /api/income-submissions/{id}/answer', {
  summary: 'Accept a parent’s figures, which then set the price from 1 January, or ask for them again',
  body: z.object({ accepted: z.boolean(), remark: clearable(text(300)) }),
  answer: z.object({ status: z.enum(submissionStatuses) }),
});

const Reached = z.object({
  count: z.int(),
  unreachable: z.array(z.string()).describe('The names of those who must be told by hand'),
});

export const askFamilies = endpoint('POST /api/income-reviews/{year}/requests', {
  summary: 'Ask the households that are still to do for their figures, once a day at most',
  params,
  answer: Reached,
});

export const sendLetters = endpoint('POST /api/income-reviews/{year}/letters', {
  summary: 'E-mail its letter to each reviewed household that has not had one for this price',
  params,
  answer: Reached,
});

export const downloadLetters = endpoint('GET /api/income-reviews/{year}/letters', {
  summary: 'The letters of all the reviewed households',
  params,
  file: 'application/zip',
});

export const downloadLetter = endpoint('GET /api/income-reviews/{year}/letters/{parentId}', {
  summary: 'The letter that tells a household its new price',
  params: ofHousehold,
  file: 'application/pdf',
});
