import { partsOf, type Field } from '#contract/features/office/roster-import/columns.ts';
import { limits } from '#contract/limits.ts';
import { joinName } from '#contract/names.ts';
import type { GridRow } from '#server/platform/table-file/grid.ts';
import type { Findings, Place, Saying } from '../findings.ts';
import { isBlank, isFormulaError, isGarbled, readWholeName, recased } from './cells.ts';
import { putsLastNameFirst } from './headings.ts';
import * as say from './sayings.ts';
import type { Table } from './table.ts';

export const nameFields: Field[] = ['name', 'lastName', 'firstName', 'usualName'];

const isNumberOrEmail = (name: string) => /^[\d\s+./-]+$|^\S+@\S+\.\w+$/.test(name);

/** It holds a symbol, two people, or an accented capital in mid-word, which a wrong encoding leaves. */
const isOddName = (name: string) =>
  /[^\p{L}\p{M}\d '’.-]| (et|and) /iu.test(name) || /\p{Ll}[^\P{Lu}A-Z]/u.test(name);

/** One person's cells on one line. A cell that cannot be read is reported, and reads as empty. */
export class PersonCells {
  readonly findings: Findings;
  readonly #row: GridRow;
  readonly #indexes: Map<Field, number>;

  readonly #isLastNameFirst: boolean;
  constructor({ headings }: Table, row: GridRow, indexes: Map<Field, number>, findings: Findings) {
    this.#isLastNameFirst = putsLastNameFirst(headings[indexes.get('name') ?? -1] ?? '');
    this.findings = findings;
    this.#row = row;
    this.#indexes = indexes;
  }

  /** The place of the first of these fields that the file has a column for. */
  at(...fields: Field[]): Place {
    const index = fields.map((field) => this.#indexes.get(field)).find((found) => found !== undefined);
    return { line: this.#row.line, index };
  }

  /** What is typed, readable or not. */
  peek(field: Field): string {
    return this.#row.cells[this.#indexes.get(field) ?? -1] ?? '';
  }

  has(...fields: Field[]): boolean {
    return fields.some((field) => !isBlank(this.peek(field)));
  }

  text(field: Field, maxLength: number = limits.nameLength): string | undefined {
    const cell = checkedCell(this.#row, this.#indexes.get(field) ?? -1, maxLength, this.findings);
    return cell?.replace(/\s+/g, ' ');
  }

  read<Value>(field: Field, parse: (cell: string) => Value | undefined, complaint: (cell: string) => Saying) {
    const cell = this.text(field, 300);
    const value = cell === undefined ? undefined : parse(cell);
    if (cell !== undefined && value === undefined) this.findings.problem(this.at(field), complaint(cell));
    return value;
  }

  /** With no column of first names, "Nom" holds the whole name. */
  names(): { firstName: string; lastName: string } | undefined {
    const [whole, born, first, usual] = nameFields.map((field) => this.text(field));
    const last = first ? (usual ?? born) : (born ?? usual);
    const place = this.at(...nameFields.filter((field) => this.has(field)));
    const typed = (first && last ? undefined : whole) ?? [first, last].filter(Boolean).join(' ');
    if (!typed) return undefined;

    let names = readWholeName(typed, this.#isLastNameFirst && typed === whole);
    if (first && last) names = { firstName: recased(first), lastName: recased(last) };
    else if (first && whole && !whole.includes(first))
      names = { firstName: recased(first), lastName: recased(whole) };
    else if (!whole && this.#indexes.has('firstName')) {
      names = { firstName: recased(typed), lastName: '' };
      if (this.#indexes.has('lastName')) this.findings.warn(place, say.halfName(names.firstName));
    }

    const name = joinName(names);
    if (name.length > limits.nameLength) this.findings.problem(place, say.tooLong(limits.nameLength));
    else if (isNumberOrEmail(name)) this.findings.problem(place, say.notAName(name));
    else if (isOddName(name)) this.findings.warn(place, say.oddName(name));
    return names;
  }
}

export function checkedCell({ line, cells }: GridRow, index: number, maxLength: number, findings: Findings) {
  const cell = cells[index] ?? '';
  if (cell.length > maxLength) findings.problem({ line, index }, say.tooLong(maxLength));
  else if (isGarbled(cell)) findings.problem({ line, index }, say.garbled(cell));
  else if (isFormulaError(cell)) findings.problem({ line, index }, say.formulaError(cell));
  else if (!isBlank(cell)) return cell;
  return undefined;
}

/** For each person that the table has columns for, by their number, where each field is. */
export function peopleIn(
  { columns }: Table,
  subject: string,
): { rank: number; indexes: Map<Field, number> }[] {
  const people: Map<Field, number>[] = [];
  for (const [index, column] of columns.entries()) {
    const parts = column && partsOf(column);
    if (parts?.subject !== subject || columns.indexOf(column) < index) continue;
    (people[parts.rank] ??= new Map()).set(parts.field, index);
  }
  return people.flatMap((indexes, rank) => ({ rank, indexes }));
}
