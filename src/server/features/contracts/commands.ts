import { and, eq, gt, sql } from 'drizzle-orm';
import { addDays, type Day } from '#contract/days.ts';
import { daysOfLeave, reservationsOf } from '#contract/features/contracts/rules.ts';
import { replaceDays } from '#server/features/assignments/commands.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { cutsAfter, holdContracts, type Cut, type Draft } from './drafts.ts';
import { contracts } from './tables.ts';

export const daysFreedBy = (cuts: Cut[]) =>
  cuts.flatMap(({ before, after }) =>
    reservationsOf(before, addDays(after.endedOn, 1)).map(({ date }) => date),
  );

/**
 * Leave that begins to count, or stops counting. Left on the calendar, its days would be billed by the day.
 * One that was planned during leave that still stands was meant, and stays.
 */
function changedLeave(cuts: Cut[], signed?: Draft['terms']): Day[] {
  const former = cuts.flatMap(({ before, after }) =>
    daysOfLeave(before).filter((day) => day > after.endedOn),
  );
  const next = signed ? daysOfLeave(signed) : [];
  return [...former, ...next].filter((day) => former.includes(day) !== next.includes(day));
}

async function writeCuts({ tx }: Scope, cuts: Cut[]): Promise<void> {
  for (const { id, endedOn, endReason } of cuts.map(({ after }) => after))
    await tx.update(contracts).set({ endedOn, endReason }).where(eq(contracts.id, id));
}

export async function sign(scope: Scope, { terms, cut }: Draft): Promise<string> {
  const cuts = cut ? [cut] : [];
  await writeCuts(scope, cuts);
  const signed = only(
    await scope.tx
      .insert(contracts)
      .values({ ...terms, createdAt: scope.now })
      .returning(),
  );
  await replaceDays(scope, terms.childId, {
    freed: [...daysFreedBy(cuts), ...changedLeave(cuts, terms)],
    reserved: reservationsOf(terms).map(({ date }) => date),
    nannyId: terms.nannyId,
    formerNannyId: cut?.before.nannyId,
  });
  return signed.id;
}

export async function end(scope: Scope, cuts: Cut[]): Promise<void> {
  await writeCuts(scope, cuts);
  const { childId } = only(cuts).before;
  await replaceDays(scope, childId, {
    freed: [...daysFreedBy(cuts), ...changedLeave(cuts)],
    reserved: [],
    nannyId: null,
  });
}

/** For a child who is being archived, which itself clears the calendar. Today is their last day. */
export async function endContractsOf(scope: Scope, childId: string): Promise<void> {
  await writeCuts(scope, cutsAfter(await holdContracts(scope, childId), scope.today));
}

export async function passContractsOn({ tx, today }: Scope, nannyId: string, replacementId?: string) {
  const goesOn = gt(sql`coalesce(${contracts.endedOn}, ${contracts.lastDay})`, today);
  await tx
    .update(contracts)
    .set({ nannyId: replacementId ?? null })
    .where(and(eq(contracts.nannyId, nannyId), goesOn));
}
