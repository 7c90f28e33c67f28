import { sql } from 'drizzle-orm';
import { planLimits, planNames, type CountedPeople } from '#contract/features/hosting/subscriptions/rules.ts';
import type { Plan } from '#contract/features/identity/centers/rules.ts';
import type { Bilingual } from '#contract/language.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { only, rowsOf, takeTurn } from '#server/platform/db/sql.ts';
import { refusal } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { peopleTables } from './people.ts';
import { effectivePlan } from './plan.ts';

const nouns: Record<CountedPeople, Bilingual> = {
  children: { fr: 'enfants', en: 'children' },
  nannies: { fr: 'nounous', en: 'nannies' },
};

const limitReached = (plan: Plan, people: CountedPeople, limit: number) =>
  refusal(402, 'plan_limit', {
    fr: `La formule ${planNames[plan]} est limitée à ${limit} ${nouns[people].fr}. Changez de formule, ou archivez une fiche pour libérer une place.`,
    en: `The ${planNames[plan]} plan is limited to ${limit} ${nouns[people].en}. Change plan, or archive a record to free a place.`,
    extra: { limit },
  });

export async function countActive(tx: Tx, people: CountedPeople): Promise<number> {
  const query = sql`select count(*)::int from ${peopleTables[people]} where archived_at is null`;
  return only(await rowsOf<{ count: number }>(tx, query)).count;
}

/**
 * Call it before adding or restoring `count` records: it answers 402 unless the plan has room for them
 * all. Others who ask wait until this transaction ends, so two cannot take the last place.
 */
export async function reservePlaces(scope: Scope, people: CountedPeople, count = 1): Promise<void> {
  const plan = effectivePlan(scope);
  const limit = planLimits[plan][people];
  if (limit === null || count === 0) return;
  await takeTurn(scope.tx, 'plan places');
  if ((await countActive(scope.tx, people)) + count > limit) throw limitReached(plan, people, limit);
}
