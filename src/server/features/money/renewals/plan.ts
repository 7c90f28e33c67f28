import { weekOn } from '#contract/features/money/contracts/rules.ts';
import { signersOf } from '#server/features/money/contracts/pdf.ts';
import { sectionForAge, sectionIdOn } from '#contract/features/people/sections/rules.ts';
import { priceOn } from '#server/features/money/contracts/pricing.ts';
import { presentNanny } from '#server/features/money/contracts/commands.ts';
import { minutesOfAll, toHours } from '#contract/hours.ts';
import { loadContracts, loadPrices } from '#server/features/money/contracts/queries.ts';
import { joinName } from '#contract/names.ts';
import { findPlacedChildren, findSections } from '#server/features/people/index.ts';
import { draftContract } from '#server/features/money/contracts/drafts.ts';
import { children } from '#server/features/people/children/tables.ts';
import { checkPeriod } from '#server/features/money/contracts/terms.ts';
import type * as api from '#contract/features/money/renewals/endpoints.ts';
import { and, between, gte, isNull, or } from 'drizzle-orm';
import { Refusal, found } from '#server/platform/refusal.ts';
import type { Input } from '#contract/endpoint.ts';
import { type Day, addDays, addMonthsToDay, yearOf } from '#contract/days.ts';
import { type ContractRow, contracts } from '#server/features/money/contracts/tables.ts';
import type { Caller } from '#server/access/actor.ts';
import { isUnfollowed } from '#server/features/money/contracts/todos.ts';

type Period = Pick<Input<typeof api.renewContracts>, 'firstDay' | 'lastDay' | 'instalments'>;

const monthsBefore = 4;

/** The last contract of a child who stays, for each holder, unless it was ended early. */
async function findEnding(caller: Caller, { firstDay }: Period) {
  const stays = and(
    isNull(children.archivedAt),
    or(isNull(children.exitDate), gte(children.exitDate, firstDay)),
  );
  const endsBefore = between(
    contracts.lastDay,
    addMonthsToDay(firstDay, -monthsBefore),
    addDays(firstDay, -1),
  );
  return loadContracts(caller, and(isNull(contracts.endedOn), endsBefore, isUnfollowed, stays));
}

/** Leave and settling-in belong to their year. Weeks that alternate go on in step. */
async function draftRenewal(
  caller: Caller,
  row: ContractRow,
  { firstDay, lastDay, instalments }: Period,
  exitDate: Day | null,
) {
  const { childId, kind, tariff, hourlyRate, parentId, householdParentId, isPlaced } = row;
  const isCut = exitDate !== null && exitDate < lastDay;
  return draftContract(caller, {
    childId,
    kind,
    tariff,
    hourlyRate,
    parentId,
    householdParentId,
    isPlaced,
    firstDay,
    lastDay: isCut ? exitDate : lastDay,
    instalments: isCut ? undefined : instalments,
    weeks: weekOn(row, firstDay) === row.weeks[0] ? row.weeks : row.weeks.toReversed(),
    nannyId: await presentNanny(caller, row),
  });
}

/** `ids` narrows it to some contracts. */
export async function planRenewals(caller: Caller, period: Period, ids?: string[]) {
  checkPeriod(period);
  const { firstDay } = period;
  const prices = await loadPrices(caller.tx);
  const sections = await findSections(caller);
  const placed = new Map((await findPlacedChildren(caller)).map((child) => [child.id, child]));
  const planned = [];

  for (const { row, child, holder } of await findEnding(caller, period)) {
    if (ids && !ids.includes(row.id)) continue;
    const { exitDate, placements } = found(placed.get(child.id));
    const outcome = await draftRenewal(caller, row, period, exitDate).catch((error: unknown) => {
      if (error instanceof Refusal) return error;
      throw error;
    });
    const draft = outcome instanceof Refusal ? undefined : outcome;
    const due = child.birthDate ? sectionForAge(sections, child.birthDate, firstDay) : undefined;
    const isMovePlanned = placements.some(({ from }) => from >= firstDay);
    planned.push({
      id: row.id,
      child,
      draft,
      holder: holder && joinName(holder),
      endsOn: row.lastDay,
      weeklyHours: toHours(minutesOfAll(row.weeks.flat()) / row.weeks.length),
      before: priceOn(prices, row, row.lastDay),
      after: draft ? { ...priceOn(prices, draft.terms, firstDay), lastDay: draft.terms.lastDay } : null,
      refusal: outcome instanceof Refusal ? outcome.spec.text[caller.language] : null,
      section: due && !isMovePlanned && due.id !== sectionIdOn(placements, firstDay) ? due : null,
      isSchoolAge: child.birthDate !== null && yearOf(firstDay) - yearOf(child.birthDate) >= 3,
      canBeSigned: (await signersOf(caller, row)).some(({ authority }) => authority),
    });
  }
  return planned;
}
