import { toHours } from '#contract/hours.ts';
import { parents, parentNameIn } from '#server/features/people/parents/tables.ts';
import { openingMonth } from '#contract/features/money/billing/rules.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { paysFor, runsBetween } from './payers.ts';
import { holdUntil } from './months.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { children, guardianships } from '#server/features/people/children/tables.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import { cesuOverPaid, notTheirPayer } from './messages.ts';
import { carriedPayments, carriedTotals } from './tables.ts';
import type * as api from '#contract/features/money/takeover/endpoints.ts';
import { and, eq, gte, isNotNull, isNull, or, sql } from 'drizzle-orm';
import { alphabetically, jsonList, only, subquery } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type Month, daysOfYear, lastDayOf, yearOf } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import { type Cents, cents, toCents, toEuros } from '#contract/money.ts';

/* The year so far, as the other tool had it. */

/** The totals of one child, or of all those who were there in that year or are now. */
export async function findYearTotals(
  { tx }: Pick<Scope, 'tx'>,
  until: Month | null,
  id?: string,
): Promise<api.YearTotals[]> {
  const year = yearOf(until ?? openingMonth);
  const start = daysOfYear(year).start;
  const end = lastDayOf(until ?? openingMonth);
  const hadContract = sql`exists (select from ${contracts} where child_id = ${children.id} and ${runsBetween(start, end)})`;
  const isExpected = subquery<boolean>(
    sql`select coalesce(${children.entryDate} <= ${end}, false) or ${hadContract}`,
  );
  const isPayer = paysFor(until ?? openingMonth);
  const payments = jsonList<{
    parentId: string;
    name: string;
    amount: Cents;
    cesu: Cents;
    isEntered: boolean;
    isPayer: boolean;
  }>(
    {
      parentId: sql`payer.id`,
      name: parentNameIn('payer'),
      amount: sql`coalesce(paid.amount, 0)`,
      cesu: sql`coalesce(paid.cesu_amount, 0)`,
      isEntered: sql`paid.child_id is not null`,
      isPayer,
    },
    sql`from ${parents} payer
      left join ${guardianships} link on link.parent_id = payer.id and link.child_id = ${children.id}
      left join ${carriedPayments} paid on paid.parent_id = payer.id and paid.child_id = ${children.id} and paid.year = ${year}
      where link.child_id is not null or paid.amount > 0 or (${isPayer})`,
    sql`link.position, payer.id`,
  );
  // A child who was archived with no exit date is told from a record made by mistake by their contract or their days.
  const hadDays = sql`exists (select from ${assignments} where child_id = ${children.id} and date >= ${start})`;
  const wasThere = or(
    isNull(children.archivedAt),
    gte(children.exitDate, start),
    isNotNull(carriedTotals.year),
    and(isNull(children.erasedAt), or(hadContract, hadDays)),
  );
  const rows = await tx
    .select({
      child: { id: children.id, name: children.name },
      entryDate: children.entryDate,
      totals: carriedTotals,
      isExpected,
      payments,
      erasedAt: children.erasedAt,
    })
    .from(children)
    .leftJoin(carriedTotals, and(eq(carriedTotals.childId, children.id), eq(carriedTotals.year, year)))
    .where(id ? eq(children.id, id) : wasThere)
    .orderBy(alphabetically(children.name), children.id);
  return rows.map(({ totals, entryDate, erasedAt, ...row }) => ({
    ...row,
    // With no entry date, nothing says that the child came later.
    holdsCertificate:
      until !== null &&
      erasedAt === null &&
      row.payments.length > 0 &&
      (row.isExpected ||
        entryDate === null ||
        Boolean(totals?.amount) ||
        row.payments.some(({ amount }) => amount > 0)) &&
      (totals?.paidUntil !== until || row.payments.some((it) => it.isPayer && !it.isEntered)),
    paidUntil: totals?.paidUntil ?? null,
    untilMonth: totals?.untilMonth ?? null,
    isPartial: totals?.isPartial ?? false,
    isPsu: totals?.isPsu ?? null,
    billedHours: toHours(totals?.billedMinutes ?? 0),
    attendedHours: toHours(totals?.attendedMinutes ?? 0),
    billed: toEuros(totals?.amount ?? cents(0)),
    payments: row.payments.map((it) => ({ ...it, amount: toEuros(it.amount), cesu: toEuros(it.cesu) })),
  }));
}

export async function describeYearTotals(scope: Scope, id: string): Promise<api.YearTotals> {
  return only(await findYearTotals(scope, (await loadSettings(scope.tx)).billedElsewhereUntil, id));
}

/** The amounts stay, and the certificates wait until they are saved again. */
export async function doubtPayments(scope: Scope, childId: string): Promise<void> {
  const year = yearOf(await holdUntil(scope));
  await scope.tx
    .update(carriedTotals)
    .set({ paidUntil: null })
    .where(and(eq(carriedTotals.childId, childId), eq(carriedTotals.year, year)));
}

export async function setYearTotals(
  scope: Scope,
  { id: childId, payments, ...given }: Input<typeof api.setYearTotals>,
): Promise<void> {
  const { tx } = scope;
  const untilMonth = await holdUntil(scope);
  const year = yearOf(untilMonth);
  const before = only(await findYearTotals(scope, untilMonth, childId));
  const isWhole = [given.billedHours, given.attendedHours, given.billed].every((it) => it !== undefined);
  const row = {
    // One figure says nothing of whether the others cover the same months.
    untilMonth: isWhole ? untilMonth : (before.untilMonth ?? untilMonth),
    isPartial: !isWhole && (before.isPartial || before.untilMonth === null),
    isPsu: given.isPsu === undefined ? before.isPsu : given.isPsu,
    billedMinutes: Math.round(60 * (given.billedHours ?? before.billedHours)),
    attendedMinutes: Math.round(60 * (given.attendedHours ?? before.attendedHours)),
    amount: given.billed ?? toCents(before.billed),
    ...(payments && { paidUntil: payments.length > 0 ? untilMonth : null }),
  };
  await tx
    .insert(carriedTotals)
    .values({ childId, year, ...row })
    .onConflictDoUpdate({
      target: [carriedTotals.centerId, carriedTotals.childId, carriedTotals.year],
      set: row,
    });
  if (!payments) return;

  const named = before.payments.filter((guardian) =>
    payments.some(({ parentId }) => parentId === guardian.parentId),
  );
  if (named.length < payments.length) throw notTheirPayer();
  if (payments.some(({ amount, cesu = 0 }) => cesu > amount)) throw cesuOverPaid();
  await tx
    .delete(carriedPayments)
    .where(and(eq(carriedPayments.childId, childId), eq(carriedPayments.year, year)));
  if (payments.length === 0) return;
  await tx.insert(carriedPayments).values(
    payments.map(({ parentId, amount, cesu = cents(0) }) => ({
      childId,
      year,
      parentId,
      amount,
      cesuAmount: cesu,
    })),
  );
}
