import { payCotisation } from '#server/features/money/cotisations/commands.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Cast } from './people.ts';
import { daysAgo } from './time.ts';

/** How many days ago each nanny of the team paid for a month. The last one's month has run out. */
const paidDaysAgo = [4, 11, 20, 45];

export async function seedCotisations(scope: Scope, { nannyIds }: Cast): Promise<void> {
  for (const [index, nannyId] of nannyIds.entries()) {
    await payCotisation(daysAgo(scope, paidDaysAgo[index] ?? 0), 'nanny', nannyId);
  }
}
