import { contracts } from '#server/features/money/contracts/tables.ts';
import { ownTotals } from './own-totals.ts';
import { checkTotals, writeTotals } from './totals.ts';
import { and, eq, inArray } from 'drizzle-orm';
import { writeFamilies } from './families.ts';
import { writeContract } from './contract.ts';
import { saysNothing } from '../reading/details.ts';
import * as say from './sayings.ts';
import { provideSections, writeExit, writeRecord } from './children.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { hasColumn, type Table } from '../reading/table.ts';
import { changeParent, loadParentsById } from '#server/features/people/index.ts';
import { type Plan, type PlannedLine, isMentionOf } from '../plan.ts';
import type { Person } from '../directory.ts';
import type { Known } from '../queries.ts';
import { type Field, weekdayFields } from '#contract/features/office/roster-import/columns.ts';
import { type Day, type Month, daysOfYear, monthOf, yearOf } from '#contract/days.ts';
import { type ChildLine, Work } from './work.ts';

/* Writes a file's further columns with the commands that the forms use, so that both refuse the same things. */

/** The ids of the people and children that the file adds. */
export type NewIds = Map<Person | PlannedLine, string>;

const isDetailed = ({ child, guardians, record }: PlannedLine) =>
  (child !== null && (!saysNothing(child.care) || Boolean(child.allergies && record && !record.allergies))) ||
  guardians.some(({ family }) => family);

export const detailedLines = ({ lines }: Plan) =>
  lines.filter((line) => line.outcome !== 'repeated' && isDetailed(line));

/** On a known child's line, an adult counts only if they are already that child's guardian. */
function guardiansOn(entry: PlannedLine, plan: Plan, known: Known, ids: NewIds): ChildLine['guardians'] {
  const linked = known.parents.filter(({ id }) => entry.record?.guardians.some((link) => link.id === id));
  return entry.guardians.flatMap((mention) => {
    const person = plan.people.get(mention);
    const record = person ? person.known : linked.find((adult) => isMentionOf(adult, mention));
    const id = record?.id ?? (person && ids.get(person));
    return id && !record?.archivedAt
      ? {
          id,
          mention,
          name: record?.name ?? mention.name,
          line: entry.line,
          isNew: !record,
          partners: linked.filter((it) => it.id !== id),
        }
      : [];
  });
}

/** Fills the blanks in a known guardian's phone and address. Never their e-mail, which opens their children's files. */
async function completeContacts(work: Work, guardians: ChildLine['guardians']): Promise<void> {
  const { caller } = work;
  const records = await loadParentsById(
    caller.tx,
    guardians.filter(({ isNew }) => !isNew).map(({ id }) => id),
  );
  for (const record of records) {
    for (const field of ['phone', 'address', 'postalCode', 'city'] as const) {
      const said = guardians.find(({ id, mention }) => id === record.id && mention[field]);
      const to = said?.mention[field];
      if (said && to && !record[field])
        await work.step(said, {
          place: said,
          field,
          to,
          write: () => changeParent(caller, { id: record.id, [field]: to }),
        });
    }
  }
}

/**
 * Resources hold from the January before the first contract. If the other tool has billed into a later year, they
 * are that year's too, and need no review.
 */
function declarationDays(firstDay: Day, until: Month | null): Day[] {
  const years = new Set([yearOf(firstDay), Math.max(yearOf(firstDay), yearOf(until ?? firstDay))]);
  return [...years].map((year) => daysOfYear(year).start);
}

export async function writeDetails(
  work: Work,
  table: Table,
  plan: Plan,
  known: Known,
  ids: NewIds,
): Promise<void> {
  const { caller, findings } = work;
  const detailed = detailedLines(plan).map((entry) => ({
    entry,
    guardians: guardiansOn(entry, plan, known, ids),
  }));
  const lines = detailed.flatMap(({ entry, guardians }): ChildLine[] => {
    const { child, record, line } = entry;
    const id = record?.id ?? ids.get(entry);
    return child && id
      ? [
          {
            id,
            line,
            entry,
            child,
            guardians,
            name: child.name,
            isNew: !record,
            isArchived: Boolean(record?.archivedAt),
          },
        ]
      : [];
  });
  const { billedElsewhereUntil: until } = await loadSettings(caller.tx);
  const firstDay =
    lines.map(({ child }) => child.care.contractStart ?? caller.today).toSorted()[0] ?? caller.today;
  const childIds = lines.map(({ id }) => id);
  const signed = await caller.tx
    .select({ firstDay: contracts.firstDay })
    .from(contracts)
    .where(and(inArray(contracts.childId, childIds), eq(contracts.tariff, 'psu')));
  const pricedFrom = signed.map((it) => it.firstDay).reduce((a, b) => (a < b ? a : b), firstDay);
  checkTotals(findings, table, until);
  const totals = await ownTotals(work, table, lines, until);

  const everyone = plan.lines
    .filter(({ outcome }) => outcome !== 'repeated')
    .flatMap((entry) =>
      entry.record || entry.guardians.some((it) => plan.people.get(it)?.known)
        ? guardiansOn(entry, plan, known, ids)
        : [],
    );
  await completeContacts(work, everyone);
  await writeFamilies(
    work,
    detailed.map(({ guardians }) => guardians),
    declarationDays(pricedFrom < caller.today ? pricedFrom : caller.today, until),
  );

  const has = (...fields: Field[]) => hasColumn(table, 'child', fields);
  const makesContracts = has('contractStart', 'contractEnd') && has(...weekdayFields, 'contractKind');
  if (!makesContracts && lines.some(({ child: { care } }) => care.contractStart ?? care.week.length))
    findings.warn({}, say.noContractColumns);
  const sectionIds = await provideSections(work, lines);
  for (const line of lines) {
    if (!line.isArchived) await writeRecord(work, line, sectionIds);
    if (!line.isArchived && makesContracts) await writeContract(work, line);
    await writeTotals(work, line, totals.get(line) ?? [], until);
    if (!line.isArchived) await writeExit(work, line);
  }
  if (!until && work.contracts.size > 0 && monthOf(firstDay) < monthOf(caller.today))
    findings.warn({}, say.pastMonths(monthOf(firstDay)));
}
