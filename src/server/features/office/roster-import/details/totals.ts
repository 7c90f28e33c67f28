import { wordCare } from './wording.ts';
import { areSame, sharesIn, sharesSinceJanuary } from '#contract/features/people/children/shares.ts';
import { sharesColumn } from '#server/features/people/index.ts';
import { refusal } from '#server/platform/refusal.ts';
import { partsOf } from '#contract/features/office/roster-import/columns.ts';
import { only } from '#server/platform/db/sql.ts';
import { groupsOf } from '#contract/lists.ts';
import { eq } from 'drizzle-orm';
import { describeYearTotals, setYearTotals } from '#server/features/money/index.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import type { YearTotals } from '#contract/features/money/takeover/endpoints.ts';
import { children } from '#server/features/people/children/tables.ts';
import { type Table, hasColumn } from '../reading/table.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type Month, monthOf, yearOf } from '#contract/days.ts';
import { Findings } from '../findings.ts';
import { type ChildLine, Work } from './work.ts';
import { type Cents, allocate, cents, sum, toCents } from '#contract/money.ts';
import * as say from './sayings.ts';
/* A child's year so far in the former tool. */

const totalFields = ['billedHours', 'attendedHours', 'billed', 'paid', 'paidInCesu'] as const;
const isPayment = (field: string) => field === 'paid' || field === 'paidInCesu';

export function checkTotals(findings: Findings, table: Table, lines: ChildLine[], until: Month | null): void {
  for (const [index, column] of table.columns.entries()) {
    const year = /20\d\d/.exec(table.headings[index] ?? '')?.[0];
    const isTotal = column && totalFields.some((field) => field === partsOf(column).field);
    if (isTotal && until && year && Number(year) !== yearOf(until))
      findings.problem({ index }, say.otherYear(yearOf(until)));
  }
  if (hasColumn(table, 'child', ['billed']) && !hasColumn(table, 'child', ['paid']))
    findings.warn({}, say.noPaidTotal);
  for (const siblings of groupsOf(lines, ({ id, guardians }) => guardians[0]?.id ?? id)) {
    for (const care of siblings.map(({ child }) => child.care)) {
      const field = care.billed ? 'billed' : 'paid';
      const first = siblings.find(({ child }) => child.care[field] === care[field]);
      if (care[field] && first && first.child.care !== care)
        findings.warn(care.placeOf(field), say.sameTotals(first.line));
    }
  }
}

type Part = { parentId: string; amount: Cents };

/** The child's payers, unless the shares have changed since January: a total then does not say who paid it. */
async function steadyPayers({ tx, today }: Scope, childId: string) {
  const { billedElsewhereUntil } = await loadSettings(tx);
  const { shares } = only(
    await tx.select({ shares: sharesColumn }).from(children).where(eq(children.id, childId)),
  );
  const current = sharesIn(shares, monthOf(today));
  const sets = sharesSinceJanuary(shares, billedElsewhereUntil ?? monthOf(today));
  return sets.every((set) => areSame(set, current)) ? current.filter(({ share }) => share > 0) : undefined;
}

/** What was paid for a child is divided like their bill. Undefined when only the admin can say who paid what. */
async function dividePaid(scope: Scope, known: YearTotals, paid: Cents): Promise<Part[] | undefined> {
  const entered = known.payments.map(({ parentId, amount }) => ({ parentId, amount: toCents(amount) }));
  const total = sum(entered.map(({ amount }) => amount));
  // The same total may come from the old file, so it vouches for nothing.
  if (known.paidUntil && total === paid) return known.holdsCertificate ? undefined : entered;
  if (total === 0 && paid === 0) return entered;
  const payers = await steadyPayers(scope, known.child.id);
  if (!payers) return undefined;
  const divide = (amount: Cents): Part[] =>
    allocate(amount, payers, ({ share }) => share).map(({ parentId, part }) => ({ parentId, amount: part }));
  const followsShares = divide(total).every(({ parentId, amount }) =>
    entered.some((it) => it.parentId === parentId && it.amount === amount),
  );
  return followsShares ? divide(paid) : undefined;
}

/** The guardians' vouchers stay as they were entered, unless the file changes them. */
function withCesu(parts: Part[], paid: Cents, cesu: Cents, known: YearTotals) {
  if (parts.length === 0 && paid > 0) throw refusal(400, say.nobodyPaid.code, say.nobodyPaid);
  const kept = parts.map((part) => ({
    ...part,
    cesu: toCents(known.payments.find(({ parentId }) => parentId === part.parentId)?.cesu ?? 0),
  }));
  if (sum(kept.map((it) => it.cesu)) === cesu && kept.every((it) => it.cesu <= it.amount)) return kept;
  if (paid === 0) return parts.map((payment) => ({ ...payment, cesu }));
  return allocate(cesu, parts, ({ amount }) => amount).map(({ part, ...payment }) => ({
    ...payment,
    cesu: part,
  }));
}

export async function writeTotals(work: Work, line: ChildLine): Promise<void> {
  const { caller } = work;
  const { id } = line;
  const { care } = line.child;
  if (totalFields.every((field) => care[field] === undefined)) return;
  const known = await describeYearTotals(caller, id);
  const added = (key: 'amount' | 'cesu') => sum(known.payments.map((payment) => toCents(payment[key])));
  const held = {
    billedHours: known.billedHours,
    attendedHours: known.attendedHours,
    billed: toCents(known.billed),
    ...(known.paidUntil && { paid: added('amount'), paidInCesu: added('cesu') }),
  };
  const paid = care.paid ?? (known.holdsCertificate ? undefined : held.paid);
  // “No CESU” does not say that nothing was paid.
  const saysNothing = (field: string) =>
    field === 'paidInCesu' && paid === undefined && care.paidInCesu === 0;
  const fields = totalFields.filter((field) => care[field] !== undefined && !saysNothing(field));
  const from = known.untilMonth ? wordCare(held, caller.language) : {};
  const to = wordCare(care, caller.language);
  const isPsu = care.tariff && care.tariff !== 'hourly' && care.tariff !== 'per_day';
  const problems = work.findings.problems.length;
  const parts = fields.some(isPayment) ? await dividePaid(caller, known, paid ?? cents(0)) : [];
  if (!parts)
    work.findings.warn(care.placeOf(care.paid === undefined ? 'paidInCesu' : 'paid'), say.paidByGuardian);
  const cesu = care.paidInCesu ?? held.paidInCesu ?? cents(0);

  for (const field of fields.filter((it) => parts || !isPayment(it))) {
    const figure = () =>
      parts && isPayment(field)
        ? { payments: withCesu(parts, paid ?? cents(0), cesu, known) }
        : { billedHours: care.billedHours, attendedHours: care.attendedHours, billed: care.billed };
    await work.step(line, {
      place: care.placeOf(field),
      field,
      replaces: true,
      from: from[field],
      to: to[field],
      write: async () => setYearTotals(caller, { id, isPsu, ...figure() }),
    });
    if (work.findings.problems.length > problems) return;
  }
}
