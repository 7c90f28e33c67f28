/** In the order of the survey's codes, from 1. */
export const schemes = ['general', 'msa', 'other'] as const;

export const centerIdentifiers = ['cafCode', 'afcNumber', 'idequ'] as const;

export const surveyGaps = [
  'birthDate',
  'scheme',
  'cafNumber',
  'town',
  'attendance',
  'totals',
  'entryDate',
] as const;
export type SurveyGap = (typeof surveyGaps)[number];

export const bareCafNumber = (typed: string) => typed.replace(/[\s.-]/g, '').toUpperCase();
export const isCafNumber = (bare: string) => /^\d{5,15}[A-Z]?$/.test(bare);
