import { sumEuros, toEuros } from '#contract/money.ts';
import { spansOn, spansText } from '#contract/hours.ts';
import { sections } from '#server/features/people/sections/tables.ts';
import { sectionOn } from '#server/access/relationships.ts';
import { mandates } from '#server/features/money/debits/tables.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { isDeepStrictEqual } from 'node:util';
import { invoices } from '#server/features/money/billing/tables.ts';
import { households } from '#server/features/money/psu/tables.ts';
import { healthRecords } from '#server/features/care/safety/tables.ts';
import { eq, isNull, lte } from 'drizzle-orm';
import { endOf, isInForce } from '#contract/features/money/contracts/rules.ts';
import { claimants } from '#server/features/money/filoue/tables.ts';
import { choiceWords } from '#server/features/office/roster-import/details/wording.ts';
import { children } from '#server/features/people/children/tables.ts';
import {
  type Spreading,
  findBalances,
  findDeposits,
  findYearTotals,
  instalmentWeights,
  loadSigned,
  weighMonths,
} from '#server/features/money/index.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Language } from '#contract/language.ts';
import type { ContractRow } from '#server/features/money/contracts/tables.ts';
import type { YearTotals } from '#contract/features/money/takeover/endpoints.ts';
import { type Share, shareOf } from '#contract/features/people/children/shares.ts';
import type { Cell } from '#contract/csv.ts';
import {
  type CareField,
  type FamilyField,
  weekdayFields,
} from '#contract/features/office/roster-import/columns.ts';

/* The roster's further columns, as the import reads them back. */

type CareCells = Partial<Record<CareField, Cell>>;

/** A contract that the columns cannot describe in full is left out, since it would be imported as a different one. */
function contractCells(
  running: ContractRow[],
  guardianIds: string[],
  declaredIds: string[],
  language: Language,
): CareCells {
  const [row, second] = running;
  if (!row || second || row.weeks.length > 1 || row.leave.length > 0 || row.settlingIn || row.endedOn)
    return {};
  const household = guardianIds.find((id) => declaredIds.includes(id)) ?? guardianIds[0];
  const dependsOnWhichGuardian = row.parentId
    ? guardianIds.length > 1
    : row.householdParentId && row.householdParentId !== household;
  if (dependsOnWhichGuardian) return {};

  const count = instalmentWeights(row).length;
  const weighs = (spreading: Spreading) =>
    count === 0 || isDeepStrictEqual(row.monthWeights, weighMonths(row, spreading));
  const isUsual = weighs({ skipped: [], isEqual: false });
  if (!isUsual && !weighs({ skipped: [], isEqual: true, count })) return {};

  const words = choiceWords[language];
  const isImposed = row.tariff === 'psu' && row.hourlyRate !== null;
  const tariff = row.isPlaced ? 'placed' : row.tariff;
  return {
    contractStart: row.firstDay,
    contractEnd: row.lastDay,
    contractKind: words[row.kind],
    ...Object.fromEntries(
      weekdayFields.map((field, index) => [field, spansText(spansOn(row.weeks.flat(), index + 1))]),
    ),
    tariff: words[isImposed ? 'imposed' : tariff],
    hourlyRate: row.hourlyRate && toEuros(row.hourlyRate),
    instalments: isUsual ? null : count,
  };
}

/** An import gives the total to the child's only payer, so one that anybody else paid into is left out. */
function importablePayments({ paidUntil, holdsCertificate, payments }: YearTotals, shares: Share[]) {
  const isOnePayers = payments.every(
    ({ parentId, amount }) => amount === 0 || shareOf(shares, parentId) === 100,
  );
  return paidUntil && !holdsCertificate && isOnePayers ? payments : undefined;
}

export async function loadRosterDetails(scope: Scope, language: Language) {
  const { tx, today } = scope;
  const health = await tx.select().from(healthRecords);
  const placed = await tx
    .select({ id: children.id, section: sections.name })
    .from(children)
    .innerJoin(sections, eq(sections.id, sectionOn(children.id, today)));
  const signed = await loadSigned(tx);
  const declared = await tx
    .select()
    .from(households)
    .where(lte(households.fromDay, today))
    .orderBy(households.fromDay);
  const files = await tx.select().from(claimants);
  const standing = await tx.select().from(mandates).where(isNull(mandates.revokedOn));
  const balances = await findBalances(scope);
  const held = await findDeposits(scope);
  // Once an invoice is issued here, the other tool's totals are no longer the year's.
  const { billedElsewhereUntil } = await loadSettings(tx);
  const totals =
    billedElsewhereUntil && (await tx.$count(invoices)) === 0
      ? await findYearTotals(scope, billedElsewhereUntil)
      : [];

  function careOf(child: typeof children.$inferSelect, guardians: Share[]): CareCells {
    const doctor = health.find(({ childId }) => childId === child.id);
    const carried = totals.find((it) => it.child.id === child.id && it.untilMonth);
    const payments = carried && importablePayments(carried, guardians);
    const current = (signed.get(child.id) ?? []).filter((it) => endOf(it) >= today);
    const running = current.filter((it) => isInForce(it, today));
    return {
      section: placed.find(({ id }) => id === child.id)?.section,
      entryDate: child.entryDate,
      exitDate: child.exitDate,
      doctor: doctor?.doctorName,
      doctorPhone: doctor?.doctorPhone,
      ...contractCells(
        running.length > 0 ? running : current,
        guardians.map(({ parentId }) => parentId),
        declared.map(({ parentId }) => parentId),
        language,
      ),
      billedHours: carried?.billedHours,
      attendedHours: carried?.attendedHours,
      billed: carried?.billed,
      paid: payments && sumEuros(payments.map(({ amount }) => amount)),
      paidInCesu: payments && sumEuros(payments.map(({ cesu }) => cesu)),
    };
  }

  /** The IBAN is left out: it shows in full only to its owner and in the bank's file. */
  function familyOf(id: string): Partial<Record<FamilyField, Cell>> {
    const isTheirs = ({ parentId }: { parentId: string }) => parentId === id;
    const household = declared.findLast(isTheirs);
    const file = files.find(isTheirs);
    const mandate = standing.find(isTheirs);
    return {
      monthlyResources:
        household &&
        (household.monthlyResources === null
          ? choiceWords[language].unknown
          : toEuros(household.monthlyResources)),
      dependants: household?.children,
      disabledDependants: household?.disabledChildren,
      cafNumber: file?.cafNumber ?? undefined,
      scheme: file?.scheme ? choiceWords[language][file.scheme] : undefined,
      balance: balances.find(isTheirs)?.balance,
      deposit: held.find(isTheirs)?.held,
      rum: mandate?.rum,
      mandateDate: mandate?.signedOn,
      lastDebit: mandate?.lastUsedOn ?? undefined,
    };
  }

  return { careOf, familyOf };
}
