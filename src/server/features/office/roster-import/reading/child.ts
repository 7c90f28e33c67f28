import { type Calendar, type Care, readCare, readDate } from './details.ts';
import { ageInMonths, type Day } from '#contract/days.ts';
import { partsOf } from '#contract/features/office/roster-import/columns.ts';
import { groupAt, isPlausibleBirth, type Group, type Sex } from '#contract/features/people/children/rules.ts';
import { limits } from '#contract/limits.ts';
import { fold, joinName } from '#contract/names.ts';
import type { GridRow } from '#server/platform/table-file/grid.ts';
import type { Findings, Place } from '../findings.ts';
import { readAge, readGroup, readSex, readYesOrNo, saysNoAllergy } from './cells.ts';
import { readingsOf } from './dates.ts';
import { checkedCell, nameFields, type PersonCells } from './person-cells.ts';
import * as say from './sayings.ts';
import type { Table } from './table.ts';

export interface ChildEntry {
  place: Place;
  name: string;
  birthDate: Day | null;
  age: number | null;
  group: Group | null;
  sexe: Sex | null;
  allergies: string | null;
  care: Care;
}

/** Older than the oldest group. */
const surprisingAge = 7;

function readBirthDate(cells: PersonCells, calendar: Calendar) {
  const { findings } = cells;
  const { today } = calendar;
  const cell = cells.peek('birthDate');
  const place = cells.at('birthDate');
  const day = readDate(cells, 'birthDate', calendar);
  if (!day) return null;
  const age = Math.floor(ageInMonths(day, today) / 12);
  if (!isPlausibleBirth(day, today)) findings.problem(place, say.notAChildsBirth(cell));
  else if (day > today) findings.warn(place, say.notBornYet);
  else if (age >= surprisingAge) findings.warn(place, say.oldChild(age));
  return day;
}

/** Several columns may hold allergies. A tick in "Allergie au lait" means nothing without its heading. */
function readAllergies(
  { columns, headings }: Table,
  row: GridRow,
  rank: number,
  findings: Findings,
): string | null {
  const ranks = columns.map((column) =>
    column && partsOf(column).field === 'allergies' ? partsOf(column).rank : 0,
  );
  // In a row of several children, a column that names none of them is for all: an allergy must not be left behind.
  const isTheirs = (index: number) =>
    ranks[index] === rank ||
    (ranks[index] === 1 && !ranks.includes(rank) && !/(enfant|child)\D*1/i.test(headings[index] ?? ''));
  const found = columns.flatMap((_, index) => {
    const cell = isTheirs(index) && checkedCell(row, index, limits.commentLength, findings);
    if (!cell || saysNoAllergy(cell)) return [];
    return readYesOrNo(cell) && headings[index]?.includes(' ') ? headings[index] : cell;
  });
  const allergies = found.join(', ');
  if (allergies.length > limits.commentLength) findings.problem(row, say.tooLong(limits.commentLength));
  return allergies || null;
}

function meaningOfG({ columns, headings, rows }: Table): Sex | undefined {
  const index = columns.indexOf('child.sex');
  const used = new Set(rows.map(({ cells }) => fold(cells[index] ?? '')));
  if (used.has('b')) return used.has('f') ? undefined : 'feminin';
  return used.has('f') || /sexe|genre|garcon/.test(fold(headings[index] ?? '')) ? 'masculin' : undefined;
}

/** Says so when no date in the file, such as a 29th, shows that the day comes first. */
function warnOfAssumedOrder({ columns, rows }: Table, { timeZone, dateOrder }: Calendar, findings: Findings) {
  const index = columns.indexOf('child.birthDate');
  const differing = rows
    .map(({ line, cells }) => {
      const cell = cells[index] ?? '';
      return { line, cell, ...readingsOf(cell, timeZone) };
    })
    .filter((date) => date['day-first'] !== date['month-first']);
  const [first] = differing;
  if (first && !dateOrder && differing.every((date) => date['day-first'] && date['month-first']))
    findings.warn({ line: first.line, index }, say.dateOrderAssumed(first.cell));
}

export function childReader(table: Table, calendar: Calendar, findings: Findings) {
  const letterG = meaningOfG(table);
  warnOfAssumedOrder(table, calendar, findings);

  return function readChild(cells: PersonCells, row: GridRow, rank: number): ChildEntry {
    const names = cells.names();
    const place = cells.at(...nameFields);
    // Without the column, it is said once for the whole file.
    if (!cells.has(...nameFields) && place.index !== undefined) findings.problem(place, say.noChildName);
    const birthPlace = cells.at('birthDate', 'age');
    if (!cells.has('birthDate', 'age') && (birthPlace.index !== undefined || rank > 1))
      findings.problem(birthPlace, say.noBirthDate);

    const age = cells.has('birthDate') ? undefined : cells.read('age', readAge, say.badAge);
    return {
      place,
      name: names ? joinName(names) : '',
      birthDate: readBirthDate(cells, calendar),
      age: age ?? null,
      group:
        age === undefined ? null : (readGroup(cells.text('group') ?? cells.peek('section')) ?? groupAt(age)),
      sexe: cells.read('sex', (cell) => readSex(cell, letterG), say.badSex) ?? null,
      allergies: readAllergies(table, row, rank, findings),
      care: readCare(cells, calendar),
    };
  };
}
