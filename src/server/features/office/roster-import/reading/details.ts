import * as say from './sayings.ts';
import { readingsOf } from './dates.ts';
import { readGroup, readPhone, readYesOrNo, recased } from './cells.ts';
import {
  readCafNumber,
  readContractKind,
  readCount,
  readDayHours,
  readHourCount,
  readHourlyRate,
  readPositiveAmount,
  readResources,
  readScheme,
  readSignedAmount,
  readTariff,
} from './figures.ts';
import { maxChildren } from '#contract/features/money/psu/rules.ts';
import { PersonCells } from './person-cells.ts';
import { Iban } from '#contract/features/identity/centers/fields.ts';
import {
  type FamilyField,
  type Field,
  weekdayFields,
} from '#contract/features/office/roster-import/columns.ts';
import { type Day, yearOf } from '#contract/days.ts';
import type { DateOrder } from '#contract/features/office/roster-import/rules.ts';
import * as wrong from './detail-sayings.ts';

/* The columns beyond who people are: a child's care, and a family's figures. What is empty is left out. */

export interface Calendar {
  today: Day;
  timeZone: string;
  dateOrder?: DateOrder;
}

/** When a date fits only the other order of day and month, the problem says so. */
export function readDate(
  cells: PersonCells,
  field: Field,
  { timeZone, dateOrder = 'day-first' }: Calendar,
): Day | undefined {
  const cell = cells.text(field);
  if (cell === undefined) return undefined;
  const readings = readingsOf(cell, timeZone);
  const otherOrder = readings['day-first'] ? say.dayFirst : readings['month-first'] && say.monthFirst;
  if (!readings[dateOrder]) cells.findings.problem(cells.at(field), (otherOrder ?? say.badDate)(cell));
  return readings[dateOrder];
}

function readNearDate(cells: PersonCells, field: Field, calendar: Calendar): Day | undefined {
  const day = readDate(cells, field, calendar);
  const years = day ? yearOf(day) - yearOf(calendar.today) : 0;
  if (years >= -15 && years <= 5) return day;
  cells.findings.problem(cells.at(field), wrong.farDate(cells.peek(field)));
  return undefined;
}

export function readCare(cells: PersonCells, calendar: Calendar) {
  const date = (field: Field) => readNearDate(cells, field, calendar);
  const amount = (field: Field) => cells.read(field, readPositiveAmount, wrong.badAmount);
  const tariff = cells.read('tariff', (cell) => readTariff(cell) ?? readHourlyRate(cell), wrong.badTariff);
  const section = cells.text('section', 60);
  return {
    placeOf: (field: Field) => cells.at(field),
    // "G2" is an age group, which is worked out from the birth date.
    section: section && !readGroup(section) ? recased(section) : undefined,
    entryDate: date('entryDate'),
    exitDate: date('exitDate'),
    doctor: cells.text('doctor'),
    doctorPhone: cells.read('doctorPhone', readPhone, say.badPhone)?.phone,
    contractStart: date('contractStart'),
    contractEnd: date('contractEnd'),
    contractKind: cells.read('contractKind', readContractKind, wrong.badKind),
    week: weekdayFields.flatMap((field, index) =>
      (cells.read(field, readDayHours, wrong.badHours) ?? []).map((span) => ({
        weekday: index + 1,
        ...span,
      })),
    ),
    tariff: typeof tariff === 'string' ? tariff : undefined,
    hourlyRate:
      cells.read('hourlyRate', readHourlyRate, wrong.badRate) ??
      (typeof tariff === 'number' ? tariff : undefined),
    instalments: cells.read('instalments', readCount(1, 15), wrong.badCount),
    billedHours: cells.read('billedHours', readHourCount, wrong.badHourCount),
    attendedHours: cells.read('attendedHours', readHourCount, wrong.badHourCount),
    billed: amount('billed'),
    paid: amount('paid'),
    paidInCesu: amount('paidInCesu'),
  };
}

export type Care = ReturnType<typeof readCare>;

/** No remark quotes the cell, since an IBAN is shown to its owner alone. */
function readIban(cells: PersonCells): string | undefined {
  const iban = Iban.safeParse(cells.peek('iban').replaceAll('-', '')).data;
  if (cells.has('iban') && !iban) cells.findings.problem(cells.at('iban'), wrong.badIban);
  return iban;
}

export function readFamily(cells: PersonCells, calendar: Calendar) {
  const scheme = cells.read('scheme', readScheme, wrong.badScheme);
  const typedNumber = cells.read('cafNumber', readCafNumber, wrong.badCafNumber);
  const lostZero = /^[1-9]\d{4,5}$/.test(typedNumber ?? '') && (scheme ?? 'general') === 'general';
  const cafNumber = lostZero ? typedNumber?.padStart(7, '0') : typedNumber;
  if (lostZero) cells.findings.warn(cells.at('cafNumber'), wrong.cafNumberZero(cafNumber ?? ''));
  return {
    yearlyResources: cells.read('yearlyResources', readResources, wrong.badAmount),
    monthlyResources: cells.read('monthlyResources', readResources, wrong.badAmount),
    dependants: cells.read('dependants', readCount(1, maxChildren), wrong.badCount),
    disabledDependants: cells.read(
      'disabledDependants',
      (cell) => (readYesOrNo(cell) === false ? 0 : readCount(0, maxChildren)(cell)),
      wrong.badCount,
    ),
    cafNumber,
    scheme,
    balance: cells.read('balance', readSignedAmount, wrong.badAmount),
    deposit: cells.read('deposit', readPositiveAmount, wrong.badAmount),
    iban: readIban(cells),
    bic: cells.read(
      'bic',
      (cell) => /^[A-Z]{6}[A-Z\d]{2}(?:[A-Z\d]{3})?$/.exec(cell.replaceAll(' ', '').toUpperCase())?.[0],
      wrong.badBic,
    ),
    rum: cells.read('rum', (cell) => (/^\d[.,]\d+E\+\d+$/i.test(cell) ? undefined : cell), wrong.cutNumber),
    mandateDate: readNearDate(cells, 'mandateDate', calendar),
    lastDebit: readNearDate(cells, 'lastDebit', calendar),
  } satisfies Record<FamilyField, unknown>;
}

export type Family = ReturnType<typeof readFamily>;

export const saysNothing = (details: Care | Family) =>
  Object.values(details).every(
    (value) =>
      value === undefined || typeof value === 'function' || (Array.isArray(value) && value.length === 0),
  );
