import { nobodysFigures } from './detail-sayings.ts';
import { type Calendar, type Family, readFamily, saysNothing } from './details.ts';
import { maxGuardians } from '#contract/features/people/children/rules.ts';
import { type Field, familyFields } from '#contract/features/office/roster-import/columns.ts';
import { joinName } from '#contract/names.ts';
import type { Findings, Place } from '../findings.ts';
import { readEmail, readPhone, readShare, readWholeName, readYesOrNo } from './cells.ts';
import { childReader, type ChildEntry } from './child.ts';
import { nameFields, peopleIn, PersonCells } from './person-cells.ts';
import * as say from './sayings.ts';
import { hasColumn, type Table } from './table.ts';

/** A guardian or a nanny, as one line names them. */
export interface Mention {
  place: Place;
  emailPlace: Place;
  name: string;
  firstName: string;
  lastName: string;
  email: string | null;
  phone: string | null;
  address?: string;
  postalCode?: string;
  city?: string;
  authority?: boolean;
  suspended?: boolean;
  share?: number;
  family?: Family;
  placeOf?: (field: Field) => Place;
}

/** One child of a line, with that line's adults. It has no child when it holds only adults. */
export interface Entry {
  line: number;
  /** The same for two lines that say the same. */
  content: string;
  child: ChildEntry | null;
  /** The line holds another child too. */
  hasSibling: boolean;
  guardians: Mention[];
  nannies: Mention[];
}

function readAdult(cells: PersonCells): Mention[] {
  if (!cells.has(...nameFields, 'email', 'phone')) return [];
  const names = cells.names() ?? { firstName: '', lastName: '' };
  const { phone = null, isUsual } = cells.read('phone', readPhone, say.badPhone) ?? {};
  if (phone && !isUsual) cells.findings.warn(cells.at('phone'), say.oddPhone(phone));
  const postalCode = cells.text('postalCode', 20);
  const lostZero = postalCode !== undefined && /^[1-9]\d{3}$/.test(postalCode);
  if (lostZero) cells.findings.warn(cells.at('postalCode'), say.postcodeZero(postalCode));

  const mention = {
    place: cells.at(...nameFields, 'email', 'phone'),
    emailPlace: cells.at('email'),
    name: joinName(names),
    ...names,
    email: cells.read('email', readEmail, say.badEmail) ?? null,
    phone,
    address: cells.text('address'),
    postalCode: lostZero ? `0${postalCode}` : postalCode,
    city: cells.text('city'),
    authority: cells.read('authority', readYesOrNo, say.badAnswer),
    suspended: cells.read('suspended', readYesOrNo, say.badAnswer),
    share: cells.read('share', readShare, say.badShare),
  };
  // A name that could not be read has had its own problem.
  return !mention.name && cells.has(...nameFields) ? [] : [mention];
}

function readGuardian(cells: PersonCells, calendar: Calendar): Mention[] {
  const family = readFamily(cells, calendar);
  if (saysNothing(family)) return readAdult(cells);
  if (!cells.has(...nameFields, 'email', 'phone'))
    cells.findings.problem(cells.at(...familyFields), nobodysFigures);
  return readAdult(cells).map((mention) => ({ ...mention, family, placeOf: (field) => cells.at(field) }));
}

/** One cell may list several nannies. "Roux, Hélène" is one, and so is a name with an e-mail or a phone. */
function readNannies(cells: PersonCells): Mention[] {
  const list = cells.peek('name') || (cells.has('firstName') ? '' : cells.peek('lastName'));
  const names = list.split(/ ?[,;/&+\n] ?| (?:et|and) /i).filter(Boolean);
  const isOneName = names.length === 2 && list.includes(',') && names.some((name) => !name.includes(' '));
  const isList = names.length > 1 && !isOneName && /^[\p{L}\s'’.,;/&+-]{1,200}$/u.test(list);
  if (!isList || cells.has('email', 'phone')) return readAdult(cells);

  const place = cells.at(...nameFields);
  return names
    .map((name) => readWholeName(name))
    .map((parts) => ({
      place,
      emailPlace: place,
      name: joinName(parts),
      ...parts,
      email: null,
      phone: null,
    }));
}

/** A spreadsheet keeps 50 % as 0.5. When no share is given, the first guardian pays. */
function settleShares(guardians: Mention[], place: Place, findings: Findings): void {
  const total = guardians.reduce((sum, { share = 0 }) => sum + share, 0);
  const scale = Math.abs(total - 1) < 1e-9 ? 100 : 1;
  for (const guardian of guardians)
    guardian.share = total === 0 ? undefined : Number(((guardian.share ?? 0) * scale).toFixed(6));
  const areWhole = guardians.every(({ share = 0 }) => Number.isInteger(share));
  if (total !== 0 && (!areWhole || Math.round(total * scale) !== 100))
    findings.problem(place, say.sharesNotWhole);
}

export function readEntries(table: Table, calendar: Calendar, findings: Findings): Entry[] {
  const [eldest = { rank: 1, indexes: new Map<Field, number>() }, ...siblings] = peopleIn(table, 'child');
  const guardianColumns = peopleIn(table, 'guardian');
  const nannyColumns = peopleIn(table, 'nanny');
  // One column of last names serves the whole family.
  const familyName = eldest.indexes.get('lastName');
  const named = siblings.map(({ rank, indexes }) => ({
    rank,
    indexes,
    withFamilyName:
      familyName === undefined || indexes.has('name')
        ? indexes
        : new Map([['lastName', familyName] as const, ...indexes]),
  }));
  const listsAdults =
    !hasColumn(table, 'child', [...nameFields, 'birthDate', 'age', 'sex', 'allergies']) &&
    (hasColumn(table, 'guardian', nameFields) || hasColumn(table, 'nanny', nameFields));
  if (!listsAdults && !hasColumn(table, 'child', nameFields)) findings.problem({}, say.noNameColumn);
  if (!listsAdults && !hasColumn(table, 'child', ['birthDate', 'age']))
    findings.problem({}, say.noBirthColumn);
  const readChild = childReader(table, calendar, findings);

  return table.rows.flatMap((row) => {
    const cellsAt = ({ indexes }: { indexes: Map<Field, number> }) =>
      new PersonCells(table, row, indexes, findings);
    const childCells = cellsAt(eldest);
    const guardianCells = guardianColumns.map(cellsAt);
    const guardians = guardianCells.flatMap((cells) => readGuardian(cells, calendar));
    const nannies = nannyColumns.map(cellsAt).flatMap(readNannies);
    const saysNoChild =
      childCells.read('absent', readYesOrNo, say.badAnswer) && !childCells.has(...nameFields);
    const child = listsAdults || saysNoChild ? null : readChild(childCells, row, eldest.rank);

    if (child && guardians.length === 0 && guardianCells.length > 0) findings.warn(row, say.noGuardian);
    if (Math.max(guardians.length, nannies.length) > maxGuardians)
      findings.problem(row, say.tooManyAdults(maxGuardians));
    const sharePlace = guardianCells.find((cells) => cells.has('share'))?.at('share');
    if (child && sharePlace) settleShares(guardians, sharePlace, findings);
    const others = named
      .filter((sibling) => cellsAt(sibling).has(...nameFields, 'birthDate', 'age'))
      .map(({ rank, withFamilyName }) => readChild(cellsAt({ indexes: withFamilyName }), row, rank));
    return [child, ...others].map((each, index) => ({
      line: row.line,
      content: JSON.stringify([index, row.cells]),
      child: each,
      hasSibling: others.length > 0,
      guardians,
      nannies,
    }));
  });
}
