import { type Month, yearOf } from '#contract/days.ts';
import type { YearTotals } from '#contract/features/money/takeover/endpoints.ts';
import { partsOf } from '#contract/features/office/roster-import/columns.ts';
import { groupsOf } from '#contract/lists.ts';
import { type Cents, cents, sum, toCents } from '#contract/money.ts';
import { describeYearTotals, setYearTotals } from '#server/features/money/index.ts';
import { refusal } from '#server/platform/refusal.ts';
import type { Findings } from '../findings.ts';
import type { Mention } from '../reading/entries.ts';
import { type Table, hasColumn } from '../reading/table.ts';
import * as say from './sayings.ts';
import { wordCare } from './wording.ts';
import type { ChildLine, Work } from './work.ts';

/* A child's year so far in the former tool. */

const totalFields = ['billedHours', 'attendedHours', 'billed', 'paid', 'paidInCesu'] as const;
type TotalField = (typeof totalFields)[number];
const isPayment = (field: string) => field === 'paid' || field === 'paidInCesu';

export function checkTotals(findings: Findings, table: Table, until: Month | null): void {
  for (const [index, column] of table.columns.entries()) {
    const year = /20\d\d/.exec(table.headings[index] ?? '')?.[0];
    const isTotal = column && totalFields.some((field) => field === partsOf(column).field);
    if (isTotal && until && year && Number(year) !== yearOf(until))
      findings.problem({ index }, say.otherYear(yearOf(until)));
  }
  if (hasColumn(table, 'child', ['billed']) && !hasColumn(table, 'child', ['paid']))
    findings.warn({}, say.noPaidTotal);
}

/** The figures of each line, without those that may be the whole family's. */
export function ownTotals(
  findings: Findings,
  table: Table,
  lines: ChildLine[],
): Map<ChildLine, TotalField[]> {
  const repeated = totalFields.filter((field) =>
    table.columns.some((column) => column && partsOf(column).field === field && partsOf(column).rank > 1),
  );
  const own = new Map<ChildLine, TotalField[]>();
  for (const siblings of groupsOf(lines, ({ id, guardians }) => guardians[0]?.id ?? id)) {
    for (const line of siblings) {
      const { care } = line.child;
      const given = totalFields.filter((field) => care[field] !== undefined);
      const unnumbered = line.entry.hasSibling ? given.filter((field) => !repeated.includes(field)) : [];
      const sharing = (field: TotalField) =>
        siblings.find((other) => other !== line && care[field] && other.child.care[field] === care[field]);
      const [samePaid, sameBilled] = [sharing('paid'), sharing('billed')];
      if (unnumbered[0]) findings.warn(care.placeOf(unnumbered[0]), say.familyTotal);
      if (samePaid) findings.warn(care.placeOf('paid'), say.samePaid(samePaid.line));
      if (sameBilled && sameBilled.line < line.line)
        findings.warn(care.placeOf('billed'), say.sameTotals(sameBilled.line));
      const isPaidOwn = !samePaid && !unnumbered.some(isPayment);
      own.set(
        line,
        given.filter((field) => (isPayment(field) ? isPaidOwn : !unnumbered.includes(field))),
      );
    }
  }
  return own;
}

/** Once the month has moved, only a total that moved the same way cannot be the old file's. */
function isStale({ paidUntil, payments }: YearTotals, until: Month | null, paid: Cents): boolean {
  const entered = sum(payments.map(({ amount }) => toCents(amount)));
  if (!paidUntil || !until || paidUntil === until) return false;
  return paidUntil < until ? paid <= entered : paid >= entered;
}

/** Who paid a total: the child's only payer. Undefined when only the admin can say. */
function payersOf({ payments }: YearTotals, line: ChildLine, paid: Cents): string[] | undefined {
  const payers = payments
    .filter(({ isPayer, amount }) => isPayer || amount > 0)
    .map(({ parentId }) => parentId);
  if (paid === 0) return payers;
  // A later file changes no share, but may still tell of another payer.
  const isAnothers = (mention: Mention) =>
    mention.share && !line.guardians.some((it) => it.mention === mention && payers.includes(it.id));
  return payers.length > 1 || line.entry.guardians.some(isAnothers) ? undefined : payers;
}

function paymentsBy(payerIds: string[], amount: Cents, cesu: Cents) {
  if (payerIds.length === 0 && amount > 0) throw refusal(400, say.nobodyPaid.code, say.nobodyPaid);
  return payerIds.map((parentId) => ({ parentId, amount, cesu }));
}

export async function writeTotals(
  work: Work,
  line: ChildLine,
  given: TotalField[],
  until: Month | null,
): Promise<void> {
  const { caller } = work;
  const { id } = line;
  const { care } = line.child;
  if (given.length === 0) return;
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
  const fields = given.filter((field) => !saysNothing(field));
  const from = known.untilMonth ? wordCare(held, caller.language) : {};
  const to = wordCare(care, caller.language);
  const isPsu = care.tariff && care.tariff !== 'hourly' && care.tariff !== 'per_day';
  const problems = work.findings.problems.length;
  const amount = paid ?? cents(0);
  const cesu = care.paidInCesu ?? held.paidInCesu ?? cents(0);
  const payerIds = isStale(known, until, amount) ? undefined : payersOf(known, line, amount);
  const isEntered = !known.holdsCertificate && amount === held.paid && cesu === held.paidInCesu;
  const payment = fields.find(isPayment);
  if (payment && !payerIds && !isEntered) work.findings.warn(care.placeOf(payment), say.paidByGuardian);
  const figures = Object.fromEntries(fields.filter((it) => !isPayment(it)).map((it) => [it, care[it]]));

  for (const field of fields.filter((it) => payerIds || !isPayment(it))) {
    const figure = () =>
      payerIds && isPayment(field) ? { payments: paymentsBy(payerIds, amount, cesu) } : figures;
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
