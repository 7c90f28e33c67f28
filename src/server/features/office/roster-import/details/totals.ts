import { type Month, yearOf } from '#contract/days.ts';
import type { YearTotals } from '#contract/features/money/takeover/endpoints.ts';
import { partsOf } from '#contract/features/office/roster-import/columns.ts';
import { type Cents, cents, sum, toCents } from '#contract/money.ts';
import { describeYearTotals, doubtPayments, setYearTotals } from '#server/features/money/index.ts';
import { refusal } from '#server/platform/refusal.ts';
import type { Findings } from '../findings.ts';
import { type Table, hasColumn } from '../reading/table.ts';
import * as say from './sayings.ts';
import { wordCare } from './wording.ts';
import type { ChildLine, Work } from './work.ts';

/* A child's year so far in the former tool. */

export const totalFields = ['billedHours', 'attendedHours', 'billed', 'paid', 'paidInCesu'] as const;
export type TotalField = (typeof totalFields)[number];
export const isPayment = (field: string) => field === 'paid' || field === 'paidInCesu';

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

export const addedUp = ({ payments }: YearTotals, key: 'amount' | 'cesu') =>
  sum(payments.map((payment) => toCents(payment[key])));

/** A line casts doubt on what was entered for a child: it is kept, but certified no more until an admin saves it. */
export async function recheck(work: Work, line: ChildLine, known: YearTotals): Promise<void> {
  if (known.holdsCertificate || !known.paidUntil) return;
  const { caller } = work;
  await work.step(
    { ...line, name: known.child.name },
    {
      place: line.child.care.placeOf('paid'),
      field: 'paid',
      replaces: true,
      from: wordCare({ paid: addedUp(known, 'amount') }, caller.language).paid,
      to: say.toCheck[caller.language],
      write: () => doubtPayments(caller, known.child.id),
    },
  );
}

/** Once the month has moved, figures that have not moved the same way may be the old file's. */
function isStale(known: YearTotals, { child }: ChildLine, until: Month | null, paid: Cents): boolean {
  const { paidUntil, untilMonth, billed } = known;
  if (!paidUntil || !until || paidUntil === until) return false;
  if (untilMonth !== until && billed > 0 && child.care.billed === toCents(billed)) return true;
  return paidUntil < until ? paid <= addedUp(known, 'amount') : paid >= addedUp(known, 'amount');
}

/** A later file changes no share, but may still give one to somebody else. */
const namesAnotherPayer = ({ entry, guardians }: ChildLine, parentIds: string[]) =>
  entry.guardians.some(
    (mention) =>
      mention.share && !guardians.some((it) => it.mention === mention && parentIds.includes(it.id)),
  );

/** Who paid a total: the child's only payer. Undefined when only the admin can say. */
function payersOf(known: YearTotals, line: ChildLine, paid: Cents): string[] | undefined {
  const payers = known.payments.filter((it) => it.isPayer || it.amount > 0).map(({ parentId }) => parentId);
  if (paid === 0 && addedUp(known, 'amount') === 0) return payers;
  return payers.length > 1 || namesAnotherPayer(line, payers) ? undefined : payers;
}

function isEntered(known: YearTotals, line: ChildLine, paid: Cents, cesu: Cents): boolean {
  const enteredIds = known.payments.filter((it) => it.isEntered).map(({ parentId }) => parentId);
  const isSame = paid === addedUp(known, 'amount') && cesu === addedUp(known, 'cesu');
  return isSame && !known.holdsCertificate && !namesAnotherPayer(line, enteredIds);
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
  const held = {
    billedHours: known.billedHours,
    attendedHours: known.attendedHours,
    billed: toCents(known.billed),
    ...(known.paidUntil && { paid: addedUp(known, 'amount'), paidInCesu: addedUp(known, 'cesu') }),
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
  const payerIds = isStale(known, line, until, amount) ? undefined : payersOf(known, line, amount);
  const payment = fields.find(isPayment);
  if (payment && !payerIds && !isEntered(known, line, amount, cesu)) {
    work.findings.warn(care.placeOf(payment), say.paidByGuardian);
    await recheck(work, line, known);
  }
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
