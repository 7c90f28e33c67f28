import type { Eraser } from '#server/platform/erasure.ts';
import { takeRotaTurn, leaveKindOn } from '#server/features/people/index.ts';
import { shiftsText } from '#contract/features/care/rota/wording.ts';
import { rotaPatterns, rotaShifts, rotaWeeks, workLimits } from './tables.ts';
import { notify } from '#server/features/identity/index.ts';
import { momentsOf, shortfallsOf } from '#contract/features/care/rota/cover.ts';
import { found } from '#server/platform/refusal.ts';
import { checkShifts, describeWeek, loadLimits, loadWeek } from './week.ts';
import { checkRota } from '#contract/features/care/rota/check.ts';
import { changedDays, legalLimits, rotaPath } from '#contract/features/care/rota/rules.ts';
import { capitalise, formatIn } from '#contract/format.ts';
import { breaksRules, inBoth, rotaNews, tooManyPatterns, weekChanged } from './messages.ts';
import type * as api from '#contract/features/care/rota/endpoints.ts';
import { and, between, eq, gt, not, or, sql } from 'drizzle-orm';
import { alphabetically, hasChanges, only } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { Pattern, RotaShift, WorkLimits, Gap } from '#contract/features/care/rota/endpoints.ts';
import type { Input } from '#contract/endpoint.ts';
import { type Day, addDays } from '#contract/days.ts';

const maxPatterns = 20;

const fallsInLeave = sql`${leaveKindOn(rotaShifts.nannyId, rotaShifts.date)} is not null`;

/** A nanny's leave is erased with her, so the shifts that it hid are deleted, or they would show again. */
export const eraseFromRota: Eraser = async ({ tx }, { kind, id }) => {
  if (kind === 'nanny') await tx.delete(rotaShifts).where(and(eq(rotaShifts.nannyId, id), fallsInLeave));
};

/** Someone who went home ill keeps that day's published shift, whose break payroll still takes off. */
async function replaceShifts(
  { tx, today }: Scope,
  week: Day,
  shifts: RotaShift[],
  isPublished: boolean,
): Promise<void> {
  const isReplaced = isPublished ? or(gt(rotaShifts.date, today), not(sql`(${fallsInLeave})`)) : undefined;
  await tx
    .delete(rotaShifts)
    .where(
      and(
        eq(rotaShifts.isPublished, isPublished),
        between(rotaShifts.date, week, addDays(week, 6)),
        isReplaced,
      ),
    );
  const rows = shifts.map(({ nannyId, date, start, end, breaks, sectionId, isPinned }) => ({
    nannyId,
    date,
    sectionId,
    isPinned,
    isPublished,
    startTime: start,
    endTime: end,
    breaks: breaks.toSorted((a, b) => a.start.localeCompare(b.start)),
  }));
  if (rows.length > 0) await tx.insert(rotaShifts).values(rows);
}

/** Each person hears of her own days that changed, and of nobody else's. */
async function tellOfChanges(
  scope: Scope,
  { rota, workers, published }: Awaited<ReturnType<typeof loadWeek>>,
  shifts: RotaShift[],
): Promise<void> {
  const changes = changedDays(published, shifts).filter(({ date }) => date >= scope.today);
  const sectionsOf = (some: RotaShift[]) =>
    rota.sections.filter(({ id }) => some.some(({ sectionId }) => sectionId === id)).map(({ name }) => name);
  await notify(
    scope,
    workers.flatMap(({ id, accountId, leftOn }) => {
      const hers = changes.filter(({ nannyId }) => nannyId === id);
      if (!accountId || leftOn || hers.length === 0) return [];
      return {
        accountId,
        type: 'activity' as const,
        title: rotaNews[rota.isPublished ? 'changed' : 'published'],
        body: inBoth((language) =>
          hers
            .map(({ date, is }) =>
              [capitalise(formatIn(language).day(date)), shiftsText(is, language), ...sectionsOf(is)].join(
                ', ',
              ),
            )
            .join(' · '),
        ),
        link: `${rotaPath}?week=${rota.week}`,
        email: {},
      };
    }),
  );
}

/** Saves a week without checking it or notifying anyone. With `knownGaps`, the week is published too. */
export async function storeWeek(
  scope: Scope,
  week: Day,
  shifts: RotaShift[],
  version: number,
  knownGaps?: Gap[],
): Promise<void> {
  const state = { version, ...(knownGaps && { publishedAt: scope.now, knownGaps }) };
  await scope.tx
    .insert(rotaWeeks)
    .values({ week, ...state })
    .onConflictDoUpdate({ target: [rotaWeeks.centerId, rotaWeeks.week], set: state });
  await replaceShifts(scope, week, shifts, false);
  if (knownGaps) await replaceShifts(scope, week, shifts, true);
}

export async function saveWeek(
  scope: Scope,
  { week, shifts, version, publish, insist }: Input<typeof api.saveRotaWeek>,
): Promise<void> {
  await takeRotaTurn(scope);
  const loaded = await loadWeek(scope, week);
  const { rota } = loaded;
  if (version !== undefined && version !== rota.version) throw weekChanged();
  checkShifts(rota, shifts);
  const flags = checkRota(rota, shifts);
  if (flags.length > 0 && !insist) throw breaksRules(flags, rota.limits);

  await storeWeek(
    scope,
    week,
    shifts,
    rota.version + 1,
    publish ? shortfallsOf(momentsOf(rota, shifts), rota.needsQualified) : undefined,
  );
  if (publish) await tellOfChanges(scope, loaded, shifts);
}

export async function changeLimits(
  scope: Scope,
  { was: _was, ...changes }: Input<typeof api.updateWorkLimits>,
): Promise<WorkLimits> {
  await takeRotaTurn(scope);
  await scope.tx.insert(workLimits).values(legalLimits).onConflictDoNothing();
  if (hasChanges(changes)) await scope.tx.update(workLimits).set(changes);
  return loadLimits(scope);
}

export const findPatterns = ({ tx }: Scope) =>
  tx.select().from(rotaPatterns).orderBy(alphabetically(rotaPatterns.name));

export async function addPattern(
  scope: Scope,
  { name, week, shifts }: Input<typeof api.addPattern>,
): Promise<Pattern> {
  await takeRotaTurn(scope);
  checkShifts(await describeWeek(scope, { week }), shifts);
  if ((await scope.tx.$count(rotaPatterns)) >= maxPatterns) throw tooManyPatterns(maxPatterns);
  return only(await scope.tx.insert(rotaPatterns).values({ name, week, shifts }).returning());
}

export async function removePattern({ tx }: Scope, { id }: { id: string }): Promise<void> {
  found((await tx.delete(rotaPatterns).where(eq(rotaPatterns.id, id)).returning())[0]);
}
