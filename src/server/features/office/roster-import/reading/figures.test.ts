import { spansText } from '#contract/hours.ts';
import { recognise } from './headings.ts';
import { readCafNumber, readDayHours, readHourCount, readHourlyRate, readSignedAmount } from './figures.ts';
import { familyFields, titleOf } from '#contract/features/office/roster-import/columns.ts';
import { expect, test } from 'vitest';
import { detailColumns } from '../roster-sheet.ts';

test.for([
  ['8h30-17h30', '08:30–17:30'],
  ['08:00 - 18:00', '08:00–18:00'],
  ['8h à 12h', '08:00–12:00'],
  ['de 8 h 30 à 17 h', '08:30–17:00'],
  ['8H 12H', '08:00–12:00'],
  ['8.30–17.30', '08:30–17:30'],
  ['0830-1730', '08:30–17:30'],

  ['8-17', '08:00–17:00'],
  ['8:30am to 5 p.m.', '08:30–17:00'],
  ['7h30-12h / 14h-18h', '07:30–12:00, 14:00–18:00'],
  ['8h-12h\n12h-18h', '08:00–18:00'],
  ['repos', ''],
  ...[
    'x',
    'oui',
    'matin',
    '9h',
    '9-5',
    '8.5-17.5',
    '8,5-17',
    '8.50-17.50',
    '8h-25h',
    '8h75-12h',
    '2026-12-08',
    '8h-12h (semaine A)',
    '8h-14h / 13h-18h',
    '1:30-5:30',
    '8h-8h',
  ].map((cell) => [cell, undefined]),
])('a day’s hours “%s”', ([cell, expected]) => {
  const spans = readDayHours(cell);
  expect(spans && spansText(spans)).toBe(expected);
});

test.for([
  [readSignedAmount, '36 000,00 €', 36_000_00],
  [readSignedAmount, '-35', -35_00],
  [readSignedAmount, '3083.3333333', 3083_33],
  [readSignedAmount, '36.000', undefined],
  [readSignedAmount, '36k', undefined],
  [readHourlyRate, '1,55 €/h', 155],
  [readHourlyRate, '279', undefined],
  [readHourCount, '412,5 h', 412.5],
  [readHourCount, '1 412h30', 1412.5],
  [readHourCount, '412:30:00', 412.5],
  [readHourCount, '1900-01-17', undefined],
  [readCafNumber, '0123456 a', '0123456A'],
  [readCafNumber, '1,85E+12', undefined],
])('%o of “%s”', ([read, cell, expected]) => {
  expect(read(cell)).toBe(expected);
});

test.for(['fr', 'en'])('each heading of the template is recognised, in %s', (language) => {
  const columns = [...detailColumns, ...familyFields.map((field) => `guardian.2.${field}`)];
  expect(recognise(columns.map((column) => titleOf(column, language)))).toEqual(columns);
});
