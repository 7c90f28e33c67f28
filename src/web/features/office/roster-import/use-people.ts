import type { Outcome } from '#contract/features/office/roster-import/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { useText } from './messages/index.ts';

/** "5 enfants, 5 parents et 2 nounous", or nothing when no one is added. */
export function usePeople(added: Outcome['added'], changes = 0): string {
  const text = useText();
  const kinds = (['children', 'parents', 'nannies'] as const).filter((kind) => added[kind] > 0);
  const people = kinds.map((kind) => text.people[kind](added[kind]));
  return useFormat().list(changes > 0 ? [...people, text.changes.count(changes)] : people);
}
