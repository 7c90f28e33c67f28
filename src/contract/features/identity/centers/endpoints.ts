import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Day, Slot } from '#contract/fields.ts';
import { openingSettings } from './rules.ts';

export const OpeningTerms = z
  .array(
    z.object({
      setting: z.enum(openingSettings),
      from: Day,
      hours: z.array(Slot).nullable(),
      places: z.int().nullable(),
    }),
  )
  .describe('Every value of the opening hours and of the places, oldest first');

export const listOpeningTerms = endpoint('GET /api/opening', {
  summary: 'The centre’s opening hours and places, with their dates',
  answer: OpeningTerms,
});

export const removeOpeningTerm = endpoint('DELETE /api/opening/{setting}/{from}', {
  summary: 'Remove the opening hours or the places that start on a day',
  params: z.object({ setting: z.enum(openingSettings), from: Day }),
});
