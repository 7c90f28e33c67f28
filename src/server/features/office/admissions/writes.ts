import { isDeepStrictEqual } from 'node:util';
import { releasePlaces, takePlacesTurn } from '#server/features/planning/index.ts';
import { only, rowsOf } from '#server/platform/db/sql.ts';
import { listFull } from './messages.ts';
import { found } from '#server/platform/refusal.ts';
import { forgetMailAbout } from '#server/platform/mail/erasure.ts';
import { createToken } from '#server/platform/tokens.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type SQL, eq, inArray, sql, and } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import {
  type ApplicationStatus,
  admissionLimits,
  isLive,
  liveStatuses,
} from '#contract/features/office/admissions/rules.ts';
import { type ApplicationRow, type FamilyRow, applications, applyingFamilies } from './tables.ts';

/* What is stored, with no check of who asks. */

/** Requests change one at a time in a centre, in the same turn as whatever else gives a place. */
export async function holdApplication(
  scope: Scope,
  id: string,
): Promise<{ application: ApplicationRow; family: FamilyRow }> {
  await takePlacesTurn(scope);
  const [row] = await scope.tx
    .select({ application: applications, family: applyingFamilies })
    .from(applications)
    .innerJoin(applyingFamilies, eq(applyingFamilies.id, applications.familyId))
    .where(eq(applications.id, id));
  return found(row);
}

type NewFamily = Omit<typeof applyingFamilies.$inferInsert, 'token' | 'confirmedOn'>;

export async function insertFamily({ tx, center, today }: Scope, family: NewFamily): Promise<FamilyRow> {
  return only(
    await tx
      .insert(applyingFamilies)
      .values({ ...family, token: createToken(center.id).token, confirmedOn: today })
      .returning(),
  );
}

/** Also call it, with no change, when what the family sees of a request changes. */
export async function changeFamily(
  { tx }: Scope,
  id: string,
  changes: Partial<FamilyRow> = {},
): Promise<FamilyRow> {
  const version = sql`${applyingFamilies.version} + 1`;
  return only(
    await tx
      .update(applyingFamilies)
      .set({ ...changes, version })
      .where(eq(applyingFamilies.id, id))
      .returning(),
  );
}

type NewApplication = Omit<typeof applications.$inferInsert, 'number' | 'requestedOn'> & {
  requestedOn?: Day;
};

export async function insertApplications(scope: Scope, added: NewApplication[]): Promise<ApplicationRow[]> {
  const { tx, today } = scope;
  await takePlacesTurn(scope);
  const live = await tx.$count(applications, inArray(applications.status, liveStatuses));
  if (live + added.length > admissionLimits.live) throw listFull();
  const { last } = only(
    await rowsOf<{ last: number }>(tx, sql`select coalesce(max(number), 0) as last from ${applications}`),
  );
  return tx
    .insert(applications)
    .values(
      added.map((row, index) => ({
        ...row,
        number: last + index + 1,
        requestedOn: row.requestedOn ?? today,
      })),
    )
    .returning();
}

/** Sets a request's status and frees the places held for it. Its offer is dropped, unless `more` gives one. */
export async function setStanding(
  scope: Scope,
  { id, familyId }: ApplicationRow,
  status: ApplicationStatus,
  more: Partial<ApplicationRow> = {},
): Promise<void> {
  await releasePlaces(scope, [id]);
  const ending = isLive(status) ? { endedOn: null } : { endedOn: scope.today, pin: null };
  await scope.tx
    .update(applications)
    .set({ status, offer: null, declineCause: null, suggestion: null, ...ending, ...more })
    .where(eq(applications.id, id));
  await changeFamily(scope, familyId);
}

/** Deletes requests, then the families that are left without one, and their mails. */
export async function dropApplications(scope: Scope, which: SQL | undefined): Promise<void> {
  const { tx } = scope;
  await takePlacesTurn(scope);
  const dropped = await tx.delete(applications).where(which).returning();
  if (dropped.length === 0) return;
  await releasePlaces(
    scope,
    dropped.map(({ id }) => id),
  );
  const families = await tx
    .delete(applyingFamilies)
    .where(sql`${applyingFamilies.id} not in (select family_id from ${applications})`)
    .returning();
  await forgetMailAbout(
    scope,
    'familyId',
    families.map(({ id }) => id),
  );
}

/** Whether a place that was offered, or granted, would still be the one asked for. */
export const asksTheSame = (application: ApplicationRow, wish: Partial<ApplicationRow>) =>
  (['firstDay', 'lastDay', 'weeks', 'daysAWeek', 'sectionId'] as const).every(
    (key) => wish[key] === undefined || isDeepStrictEqual(application[key], wish[key]),
  );

/** Children who come together join the list together. */
export async function putOnList(
  scope: Scope,
  application: ApplicationRow,
  family: FamilyRow,
  more?: Partial<ApplicationRow>,
): Promise<void> {
  await setStanding(scope, application, 'waiting', more);
  if (family.comesTogether)
    await scope.tx
      .update(applications)
      .set({ status: 'waiting' })
      .where(and(eq(applications.familyId, family.id), eq(applications.status, 'received')));
}
