import { addMonths, firstDayOf, monthOf } from '#contract/days.ts';
import { toCents } from '#contract/money.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Cast } from '#server/platform/demo.ts';
import type { Scope } from '#server/platform/scope.ts';
import { declare } from './commands.ts';

/** A child, which of their guardians declares, how many months ago, the resources, and the dependent children. */
const declarations: [string, number, number, number, number][] = [
  ['Zoé Lefèvre', 0, 18, 2180, 1],
  ['Zoé Lefèvre', 0, 10, 2340, 2],
  ['Zoé Lefèvre', 1, 10, 2875, 2],
  ['Maëlys Le Gall', 0, 6, 4620, 1],
];

export async function seedHouseholds(scope: Scope, cast: Cast): Promise<void> {
  const others = cast.children.flatMap(({ name, hours }, rank): typeof declarations =>
    hours ? [[name, 0, 8, 1450 + ((rank * 730) % 4300), 1 + (rank % 3)]] : [],
  );
  for (const [childName, guardian, monthsAgo, resources, children] of [...declarations, ...others]) {
    const { parentIds } = only(cast.children.filter(({ name }) => name === childName));
    await declare(scope, {
      parentId: only(parentIds.slice(guardian)),
      from: firstDayOf(addMonths(monthOf(scope.today), -monthsAgo)),
      monthlyResources: toCents(resources),
      children,
    });
  }
}
