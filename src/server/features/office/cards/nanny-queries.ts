import { availabilityDuring, workTermsOn } from '#contract/features/people/nannies/rules.ts';
import { and, eq, getTableColumns, isNotNull, isNull, sql } from 'drizzle-orm';
import { monthOf, type Day } from '#contract/days.ts';
import type { Nanny } from '#contract/features/people/nannies/endpoints.ts';
import { toEuros } from '#contract/money.ts';
import { type Caller, type Viewer } from '#server/access/actor.ts';
import { adminOnly, knowsNanny, managesNanny } from '#server/access/rules.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { failedMailTo, signInColumns } from '#server/features/identity/index.ts';
import { lastCotisation, monthCharges } from '#server/features/money/index.ts';
import { sectionIdsOf, isOtherGuardian, leaveKindOn } from '#server/features/people/index.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { alphabetically } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';

const readNannies = (
  tx: Tx,
  { viewer, today, id, archived }: { viewer: Viewer; today: Day; id?: string; archived?: boolean },
) => {
  const visible = archived
    ? and(isNotNull(nannies.archivedAt), isNull(nannies.erasedAt), adminOnly.where(viewer, nannies.id))
    : and(isNull(nannies.archivedAt), knowsNanny.where(viewer, nannies.id));
  return tx
    .select({
      ...getTableColumns(nannies),
      ...signInColumns(nannies.email),
      sectionIds: viewer.center.hasSections ? sectionIdsOf(nannies.id) : sql<string[]>`'[]'::json`,
      leave: leaveKindOn(nannies.id, today),
      cotisation: lastCotisation('nanny', nannies.id),
      failedMail: failedMailTo(viewer, accounts.email),
      seesFile: managesNanny.where(viewer, nannies.id),
      isOtherGuardian: isOtherGuardian(viewer, parents.id),
    })
    .from(nannies)
    .leftJoin(accounts, eq(accounts.id, nannies.accountId))
    .leftJoin(parents, eq(parents.accountId, nannies.accountId))
    .where(and(visible, id ? eq(nannies.id, id) : undefined))
    .orderBy(alphabetically(nannies.name), nannies.id);
};

export async function findNannies(
  caller: Caller,
  filter: { id?: string; archived?: boolean; unpriced?: boolean },
): Promise<Nanny[]> {
  const { tx, actor, today } = caller;
  const [charges, rows] = await Promise.all([
    managesNanny.admits(actor) && !filter.unpriced ? monthCharges(tx, monthOf(today)) : undefined,
    readNannies(tx, { viewer: caller, today, id: filter.id, archived: filter.archived }),
  ]);

  return rows.map((row) => {
    const { id, name, contact, email, cotisation } = row;
    if (row.isOtherGuardian) return { id, name, contact: null, email: null };
    if (!row.seesFile || !charges) return { id, name, contact, email };
    return {
      status: row.archivedAt ? 'archived' : 'active',
      userId: row.accountId,
      availability: availabilityDuring(row.leave),
      weeklyHours: workTermsOn(row.workTerms, today)?.weeklyHours ?? null,
      unavailable: workTermsOn(row.workTerms, today)?.unavailable ?? [],
      cotisationPaidUntil: cotisation?.validUntil ?? null,
      lastCotisationAmount: cotisation && toEuros(cotisation.amount),
      totalMonthly: toEuros(charges.ofNanny(id)),
      ...row,
      failedMail: row.failedMail ?? undefined,
    };
  });
}

export async function describeNanny(caller: Caller, id: string): Promise<Nanny> {
  return found((await findNannies(caller, { id }))[0]);
}

export async function describeCotisation(caller: Caller, id: string) {
  const { cotisationPaidUntil = null, lastCotisationAmount = null } = await describeNanny(caller, id);
  return { cotisationPaidUntil, lastCotisationAmount };
}
