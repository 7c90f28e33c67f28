import type { Cast } from '#server/platform/demo.ts';
import { daysAgo } from '#server/platform/demo.ts';
import type { Scope } from '#server/platform/scope.ts';
import { payCotisation } from './commands.ts';

/** How many days ago each nanny of the team paid for a month. The last one's month has run out. */
const paidDaysAgo = [4, 11, 20, 45];

export async function seedCotisations(scope: Scope, { nannyIds }: Cast): Promise<void> {
  for (const [index, nannyId] of nannyIds.entries()) {
    await payCotisation(daysAgo(scope, paidDaysAgo[index] ?? 0), 'nanny', nannyId);
  }
}
