import type { Cell } from '#contract/csv.ts';
import type { Day } from '#contract/days.ts';
import {
  titleOf,
  type Column,
  type CareField,
  type FamilyField,
  careFields,
  familyFields,
  partsOf,
  contactFields,
} from '#contract/features/office/roster-import/columns.ts';
import type { Group, Sex } from '#contract/features/people/children/rules.ts';
import type { Language } from '#contract/language.ts';
import type { Sheet, SheetColumn } from '#server/platform/xlsx.ts';

interface RosterParent {
  firstName: string;
  lastName: string;
  email: string | null;
  phone: string | null;
  address?: string | null;
  postalCode?: string | null;
  city?: string | null;
  family?: Partial<Record<FamilyField, Cell>>;
}

interface RosterGuardian extends RosterParent {
  authority: boolean;
  /** This month's percentage. Left out for all of a child's guardians, the first one pays. */
  share?: number;
  suspended?: boolean;
}

interface RosterNanny {
  name: string;
  email: string | null;
  phone: string | null;
}

interface RosterChild {
  name: string;
  birthDate: Day | null;
  sexe: Sex | null;
  /** Written only without a birth date, like `statedGroup`. */
  statedAge?: number | null;
  statedGroup?: Group | null;
  allergies: string | null;
  guardians: RosterGuardian[];
  nannies: RosterNanny[];
  care?: Partial<Record<CareField, Cell>>;
}

export interface Roster {
  children: RosterChild[];
  /** Those who are linked to none of the children, like `otherNannies`. */
  otherParents?: RosterParent[];
  otherNannies?: RosterNanny[];
}

const words = {
  fr: { sheet: 'Enfants et familles', yes: 'oui', no: 'non', masculin: 'Garçon', feminin: 'Fille' },
  en: { sheet: 'Children and families', yes: 'yes', no: 'no', masculin: 'Boy', feminin: 'Girl' },
};

type Line = [Column, Cell][];

function guardianCells(guardian: RosterParent & Partial<RosterGuardian>, index: number, language: Language) {
  const answer = (value?: boolean) => (value === undefined ? null : words[language][value ? 'yes' : 'no']);
  const at = `guardian.${index + 1}` as const;
  return [
    ...contactFields.map((field): Line[number] => [`${at}.${field}`, guardian[field]]),
    [`${at}.authority`, answer(guardian.authority)],
    [`${at}.share`, guardian.share],
    [`${at}.suspended`, answer(guardian.suspended)],
    ...familyFields.flatMap((field): Line =>
      guardian.family?.[field] === undefined ? [] : [[`${at}.${field}`, guardian.family[field]]],
    ),
  ] satisfies Line;
}

function nannyCells(nanny: RosterNanny, index: number): Line {
  return (['name', 'email', 'phone'] as const).map((field) => [`nanny.${index + 1}.${field}`, nanny[field]]);
}

function childCells(child: RosterChild, language: Language): Line {
  return [
    ['child.name', child.name],
    ['child.birthDate', child.birthDate],
    ['child.sex', child.sexe && words[language][child.sexe]],
    ['child.age', child.birthDate ? null : child.statedAge],
    ['child.group', child.birthDate ? null : child.statedGroup],
    ['child.allergies', child.allergies],
    ...child.guardians.flatMap((guardian, index) => guardianCells(guardian, index, language)),
    ...child.nannies.flatMap(nannyCells),
    ...careFields.map((field): Line[number] => [`child.${field}`, child.care?.[field]]),
  ];
}

/** The same in the template and in the export. */
export const detailColumns: Column[] = [
  ...careFields.map((field) => `child.${field}` as const),
  ...familyFields.map((field) => `guardian.1.${field}` as const),
];

export function sheetColumn(column: Column, language: Language): SheetColumn {
  const title = titleOf(column, language);
  const width = Math.max(title.length + 3, /email|name|allergies|address/.test(column) ? 28 : 12);
  return { title, width, ...(/Date$|Start$|End$|lastDebit/.test(column) && { kind: 'day' }) };
}

/** Who people are comes first (child, guardians, nannies), then their details in that order, then "No child". */
function blockOf(column: Column): number {
  if (column === 'child.absent') return Number.MAX_SAFE_INTEGER;
  const subjects = ['child', 'guardian', 'nanny'];
  const { subject, field } = partsOf(column);
  const isDetail = [...careFields, ...familyFields].some((detail) => detail === field);
  return subjects.indexOf(subject) + (isDetail ? subjects.length : 0);
}

/**
 * A roster as the import reads it back: a line for each child, then one for each adult without a child.
 * Give it to `writeXlsx`, or its titles and rows to `writeCsv`.
 */
export function rosterSheet(roster: Roster, language: Language): Sheet {
  const alone = (cells: Line): Line => [...cells, ['child.absent', words[language].yes]];
  const lines = [
    ...roster.children.map((child) => childCells(child, language)),
    ...(roster.otherParents ?? []).map((parent) => alone(guardianCells(parent, 0, language))),
    ...(roster.otherNannies ?? []).map((nanny) => alone(nannyCells(nanny, 0))),
  ].map((line) => new Map(line));

  const used = new Set<Column>(['child.name', 'child.birthDate', ...detailColumns]);
  for (const line of lines) for (const column of line.keys()) used.add(column);
  const columns = [...used].toSorted((a, b) => blockOf(a) - blockOf(b));
  return {
    name: words[language].sheet,
    columns: columns.map((column) => sheetColumn(column, language)),
    rows: lines.map((line) => columns.map((column) => line.get(column))),
  };
}
