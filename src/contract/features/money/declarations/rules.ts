export const declarationKinds = ['forecast', 'update', 'actual'] as const;
export type DeclarationKind = (typeof declarationKinds)[number];

/** In percent. The ceiling price is flat up to the first, and falls in a straight line to the second. */
export const ratioThresholds = [107, 120] as const;

/** What makes a declaration provisional or incomplete. */
export const caveats = [
  'no_places',
  'no_opening_hours',
  'drafts',
  'missing_departures',
  'missing_totals',
  'untimed_months',
  'no_contracts_ahead',
] as const;
export type Caveat = (typeof caveats)[number];

/** Hours billed for 100 attended, to one decimal. */
export function ratioOf(billed: number, attended: number): number | null {
  return attended > 0 ? Math.round((1000 * billed) / attended) / 10 : null;
}
