import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { bareCafNumber, centerIdentifiers, isCafNumber, schemes, surveyGaps } from './rules.ts';
import { Year } from '#contract/year.ts';
import { Month, Named, clearable, editOf, problem } from '#contract/fields.ts';

const params = z.object({ year: Year });

export const Claimant = z.object({
  cafNumber: z.string().nullable(),
  scheme: z.enum(schemes).nullable(),
  objectsToSurvey: z.boolean().describe('The family’s children are left out of the Filoué data'),
});
export type Claimant = z.output<typeof Claimant>;

export const getClaimant = endpoint('GET /api/parent/{id}/caf', {
  summary: 'A guardian’s CAF number and scheme',
  answer: Claimant,
});

export const setClaimant = endpoint('PUT /api/parent/{id}/caf', {
  summary: 'Change a guardian’s CAF number, scheme or objection. A parent may change their own',
  body: editOf(
    z.object({
      cafNumber: clearable(z.string().overwrite(bareCafNumber).refine(isCafNumber, problem('caf_number'))),
      scheme: clearable(z.enum(schemes)),
      objectsToSurvey: z.boolean().optional(),
    }),
  ),
  answer: Claimant,
});

export const SurveyCheck = z.object({
  rows: z.int(),
  objections: z.int().describe('The children who are left out'),
  missingOfCenter: z.array(z.enum(centerIdentifiers)),
  incomplete: z.array(
    z.object({ child: Named, parent: Named.nullable(), missing: z.array(z.enum(surveyGaps)) }),
  ),
  draftMonths: z.array(Month),
});
export type SurveyCheck = z.output<typeof SurveyCheck>;

export const checkSurvey = endpoint('GET /api/allowances/filoue/{year}', {
  summary: 'What the year’s Filoué data lack',
  params,
  answer: SurveyCheck,
});

export const exportSurvey = endpoint('GET /api/allowances/filoue/{year}/csv', {
  summary: 'The Filoué data, a row for each child on the PSU. The CAF’s present layout is unconfirmed',
  params,
  file: 'text/csv',
});
