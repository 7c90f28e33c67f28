import type { Outcome } from '#contract/features/office/roster-import/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { useText } from './messages/index.ts';

/** "5 enfants, 5 parents et 2 nounous", or nothing when no one is added. */
export function usePeople(added: Outcome['added']): string {
  const [text, format] = [useText().people, useFormat()];
  const kinds = (['children', 'parents', 'nannies'] as const).filter((kind) => added[kind] > 0);
  return format.list(kinds.map((kind) => text[kind](added[kind])));
}
