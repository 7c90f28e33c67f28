import { isDeepStrictEqual } from 'node:util';
import { and, eq, sql } from 'drizzle-orm';
import { firstDay, type Day } from '#contract/days.ts';
import { termOn, type OpeningSetting, type OpeningTerm } from '#contract/features/identity/centers/rules.ts';
import type { Slot } from '#contract/hours.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { jsonList, only, rowsOf } from '#server/platform/db/sql.ts';
import { checkedWeek } from '#server/platform/hours.ts';
import { publishToStaff } from '#server/platform/live/changes.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { openingTerms } from './tables.ts';

/** The opening terms as one column, for a statement that reads other things too. */
export const openingColumn = jsonList<OpeningTerm>(
  { setting: sql`setting`, from: sql`from_day`, hours: sql`hours`, places: sql`places` },
  sql`from ${openingTerms}`,
  sql`from_day, setting`,
);

export async function loadOpening(tx: Tx): Promise<OpeningTerm[]> {
  return only(await rowsOf<{ terms: OpeningTerm[] }>(tx, sql`select ${openingColumn} as terms`)).terms;
}

/** A setting's first value holds for all time, as does a correction made on the same day. Any other starts today. */
async function defaultStart({ tx, today }: Scope, setting: OpeningSetting): Promise<Day> {
  const rows = await tx
    .select()
    .from(openingTerms)
    .where(eq(openingTerms.setting, setting))
    .orderBy(openingTerms.fromDay);
  if (rows.length === 0) return firstDay;
  const current = rows.findLast(({ fromDay }) => fromDay <= today);
  return current?.fromDay === firstDay && current.setOn === today ? firstDay : today;
}

async function setTerm(
  scope: Scope,
  setting: OpeningSetting,
  value: Partial<OpeningTerm>,
  from?: Day | null,
) {
  const current = termOn(await loadOpening(scope.tx), setting, scope.today);
  const { hours = null, places = null } = value;
  const isSame = isDeepStrictEqual(current?.hours ?? null, hours) && (current?.places ?? null) === places;
  if (isSame && !from) return;
  const set = { hours, places, setOn: scope.today };
  await scope.tx
    .insert(openingTerms)
    .values({ ...set, setting, fromDay: from ?? (await defaultStart(scope, setting)) })
    .onConflictDoUpdate({ target: [openingTerms.centerId, openingTerms.setting, openingTerms.fromDay], set });
  await publishToStaff(scope, 'planning');
}

export const setPlaces = (scope: Scope, places: number | null, from?: Day | null) =>
  setTerm(scope, 'places', { places }, from);

export const setOpeningHours = (scope: Scope, week: Slot[] | null, from?: Day | null) =>
  setTerm(scope, 'openingHours', { hours: week && checkedWeek(week, 'openingHours') }, from);

export async function removeTerm(
  scope: Scope,
  { setting, from }: Pick<OpeningTerm, 'setting' | 'from'>,
): Promise<void> {
  const which = and(eq(openingTerms.setting, setting), eq(openingTerms.fromDay, from));
  found((await scope.tx.delete(openingTerms).where(which).returning())[0]);
  await publishToStaff(scope, 'planning');
}
