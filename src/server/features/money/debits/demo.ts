import { composeIBAN } from 'ibantools';
import { addDays } from '#contract/days.ts';
import { changeCenter } from '#server/features/identity/index.ts';
import { childCalled, type Seed } from '#server/platform/demo.ts';
import { found } from '#server/platform/refusal.ts';
import { enterMandate } from './mandates.ts';

/** Its check digits are right, and its bank does not exist. */
function ibanOf(rank: number): string {
  const key = String(97 - ((3 * rank) % 97)).padStart(2, '0');
  return found(composeIBAN({ countryCode: 'FR', bban: String(rank).padStart(21, '0') + key }));
}

/** Most families have just given a mandate. The demo's own parent can still sign one. */
export const seedMandates: Seed = async (scope, cast) => {
  await changeCenter(scope, { ics: 'FR72ZZZ123456', debitNoticeDays: 5 });
  const own = childCalled(cast, 'Zoé').parentIds;
  const payerIds = [...new Set(cast.children.flatMap(({ parentIds }) => parentIds.slice(0, 1)))].filter(
    (id) => !own.includes(id),
  );
  for (const [rank, parentId] of payerIds.entries())
    if (rank % 5 !== 0)
      await enterMandate(scope, { parentId, iban: ibanOf(rank), signedOn: addDays(scope.today, -20) });
};
