import type { Month } from '#contract/days.ts';
import type { YearTotals } from '#contract/features/money/takeover/endpoints.ts';
import { partsOf } from '#contract/features/office/roster-import/columns.ts';
import { groupsOf } from '#contract/lists.ts';
import { findYearTotals } from '#server/features/money/index.ts';
import type { Table } from '../reading/table.ts';
import * as say from './sayings.ts';
import { type TotalField, addedUp, isPayment, recheck, totalFields } from './totals.ts';
import type { ChildLine, Work } from './work.ts';

/* Former tools often keep one total for a family. Taken for a child's, it would be on the wrong tax certificate. */

type Fields = Map<ChildLine, TotalField[]>;

/** Without the columns that serve all the children of a row. */
function numberedFields({ findings }: Work, { columns }: Table, line: ChildLine): TotalField[] {
  const { care } = line.child;
  const isNumbered = (field: TotalField) =>
    columns.some((column) => column && partsOf(column).field === field && partsOf(column).rank > 1);
  const shared = totalFields.filter((field) => line.entry.hasSibling && care[field] && !isNumbered(field));
  if (shared[0]) findings.warn(care.placeOf(shared[0]), say.familyTotal);
  const isShared = (field: TotalField) =>
    isPayment(field) ? shared.some(isPayment) : shared.includes(field);
  return totalFields.filter((field) => care[field] !== undefined && !isShared(field));
}

function warnOfSameBills({ findings }: Work, lines: ChildLine[]): void {
  for (const siblings of groupsOf(lines, ({ id, guardians }) => guardians[0]?.id ?? id)) {
    for (const care of siblings.map(({ child }) => child.care)) {
      const first = siblings.find(({ child }) => child.care.billed === care.billed);
      if (care.billed && first && first.child.care !== care)
        findings.warn(care.placeOf('billed'), say.sameTotals(first.line));
    }
  }
}

const sharePayer = (a: YearTotals, b: YearTotals) =>
  a.payments.some(
    ({ parentId, isPayer }) => isPayer && b.payments.some((it) => it.isPayer && it.parentId === parentId),
  );

/** Leaves out a new amount paid when a sibling, in the file or in the records, has the same one or still has none. */
async function leaveOutFamilyPayments(work: Work, fields: Fields, until: Month): Promise<void> {
  const paying = [...fields.keys()].filter((line) => fields.get(line)?.includes('paid'));
  if (paying.length === 0) return;
  const records = await findYearTotals(work.caller, until);
  const lineOf = ({ child }: YearTotals) => paying.find(({ id }) => id === child.id);
  const entered = (record: YearTotals) => (record.holdsCertificate ? undefined : addedUp(record, 'amount'));
  const paidFor = (record: YearTotals) => lineOf(record)?.child.care.paid ?? entered(record);

  for (const record of records) {
    const line = lineOf(record);
    const paid = paidFor(record);
    if (!line || !paid || paid === entered(record)) continue;
    const siblings = records.filter((other) => other !== record && sharePayer(record, other));
    const same = siblings.filter((other) => paidFor(other) === paid);
    const doubted = same[0] ?? siblings.find((other) => paidFor(other) === undefined);
    if (!doubted) continue;
    const saying = same.length > 0 ? say.samePaid : say.siblingUnpaid;
    work.findings.warn(line.child.care.placeOf('paid'), saying(doubted.child.name));
    for (const each of [record, ...same.filter((other) => entered(other) === paid)]) {
      const itsLine = lineOf(each);
      if (itsLine) fields.set(itsLine, fields.get(itsLine)?.filter((field) => !isPayment(field)) ?? []);
      await recheck(work, line, each);
    }
  }
}

/** The figures of each line that are surely the child's own. */
export async function ownTotals(
  work: Work,
  table: Table,
  lines: ChildLine[],
  until: Month | null,
): Promise<Fields> {
  const fields = new Map(lines.map((line) => [line, numberedFields(work, table, line)]));
  warnOfSameBills(work, lines);
  if (until) await leaveOutFamilyPayments(work, fields, until);
  return fields;
}
