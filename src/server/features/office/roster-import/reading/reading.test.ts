import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { columnsOf, titleOf } from '#contract/features/office/roster-import/columns.ts';
import { openFile } from '#server/platform/table-file/open.ts';
import { writeXlsx } from '#server/platform/xlsx.ts';
import { sampleRoster } from '#test/support/roster.ts';
import { Findings } from '../findings.ts';
import { readPhone, readWholeName } from './cells.ts';
import { readingsOf } from './dates.ts';
import { readEntries } from './entries.ts';
import { rosterFile } from './headings.ts';
import { recognise } from './headings.ts';
import { readTable } from './table.ts';

const clean = sampleRoster('example.org');
const codes = (found) => found.map(({ line, code }) => `${line} ${code}`);

async function read(content, dateOrder?) {
  const findings = new Findings();
  const table = readTable(await openFile(Buffer.from(content), rosterFile), {}, findings);
  const entries = readEntries(table, { today: '2027-01-04', timeZone: 'Europe/Paris', dateOrder }, findings);
  const said = (key, value) => (/^(line|content|place|emailPlace)$/.test(key) ? undefined : value);
  const lines = JSON.parse(JSON.stringify(entries, said));
  return { lines, problems: codes(findings.problems), warnings: codes(findings.warnings) };
}

const quoted = (separator) =>
  clean.replace(/[^\r\n]+/g, (line) => `"${line.replaceAll(';', `"${separator}"`)}"`);

test.for([
  ...['windows-1252', 'macintosh', 'iso-8859-15', 'utf-16le', 'utf-16be'].map((encoding) => [
    encoding,
    iconv.encode(clean, encoding),
  ]),
  ['a byte order mark', iconv.encode(clean, 'utf-16le', { addBOM: true })],
  ['loose accents', clean.normalize('NFD')],
  ['commas', quoted(',')],
  ['tabs', clean.replaceAll(';', '\t')],
  ['bars', clean.replaceAll(';', ' | ')],
  ['a stated separator', `sep=;\r\n${clean}`],
  ['a title and empty rows', `Enfants, 2027\n\n${clean.replaceAll('\r\n', '\r;;;\r')}\n;;\n\n`],
  ['headings on each page', `${clean}\n${clean.split('\r')[0]}`],
  ['capitals', clean.toUpperCase().replace('ŒUF, KIWI', 'Œuf, kiwi')],
  ['lost zeros', clean.replaceAll(';06', ';6')],
  ['dashes for nothing', clean.replace(/;(?=;)/g, ';-')],
])('a file with %s reads like a clean one', async ([, content]) => {
  const { lines } = await read(clean);
  expect(lines[2].child).toMatchObject({ name: 'Anaë Le Bœuf', birthDate: '2025-03-04' });
  expect(await read(content)).toEqual({ lines, problems: [], warnings: [] });
});

test('a workbook with real dates and numbers, behind a sheet of notes, reads like the CSV', async () => {
  const [titles, ...rows] = clean.split('\r\n').map((line) => line.split(';'));
  const typed = (cell) => (/^\d+$/.test(cell) ? Number(cell) : cell.split('/').toReversed().join('-'));
  const columns = titles.map((title) => ({ title, width: 9, kind: 'day' }));
  const workbook = await writeXlsx([
    { name: 'Notes', columns: [{ title: 'À faire', width: 9 }], rows: [['Rappeler']] },
    { name: 'Enfants', columns, rows: rows.map((row) => row.map(typed)) },
  ]);
  expect(await read(workbook)).toEqual({ ...(await read(clean)), warnings: ['undefined other_sheets'] });
});

test.for([
  ['2 month_first', clean.replace('29/02', '02/29')],
  ['4 not_a_childs_birth', clean.replace('/2025', '/1985')],
  ['4 garbled', clean.replace('Anaë', 'AnaÃ«')],
  ['2 formula_error', clean.replace('Œuf, kiwi', '#REF!')],
  ['4 bad_phone', clean.replace('0639980203', '6,3998E+08')],
  [
    '2 too_many_cells',
    'Enfant,Naissance,Allergies,Nounou\nLéa Roy,2025-01-20,lait, œuf,\nTom Roy,2025-01-20,,',
  ],
  ['1 column_twice', 'Nom;Naissance;Nom\nLéa Roy;2025-01-20;Paul Roy'],
  ['2 bad_sex', 'Name;DOB;Gender\nLéa Roy;2025-01-20;G'],
  ['2 shares_not_whole', 'Enfant;Âge;Parent 1;Parent 1 part\nLéa Roy;2;Paul Roy;60 %'],
])('what is ambiguous is named: %s', async ([problem, content]) => {
  expect((await read(content)).problems).toEqual([problem]);
});

test('dates that could go either way are read day first, with a warning, unless told otherwise', async () => {
  const file = 'Child,Date of birth\nLéa Roy,04/03/2025';
  expect((await read(file)).warnings).toEqual(['2 date_order_assumed']);
  expect(await read(file, 'month-first')).toMatchObject({
    lines: [{ child: { birthDate: '2025-04-03' } }],
    warnings: [],
  });
});

test('headings on two rows are read together, and a cell may list nannies', async () => {
  const { lines } = await read(
    'Enfant;;Mère;;Père;;Nounous\nNom;Né le;Nom;Tél;Nom;Tél;\nROY Léa;45351;Ana Roy;;Paul Roy;639980201;Eva Gil et Zia Bon',
  );
  expect(lines).toMatchObject([
    {
      child: { name: 'Léa Roy', birthDate: '2024-02-29' },
      guardians: [{ name: 'Ana Roy' }, { name: 'Paul Roy', phone: '0639980201' }],
      nannies: [{ name: 'Eva Gil' }, { name: 'Zia Bon' }],
    },
  ]);
});

test.for(['fr', 'en'])('every heading that the product writes in %s is recognised', (language) => {
  const columns = [...columnsOf('child'), ...columnsOf('guardian', 2), ...columnsOf('nanny', 12)];
  expect(recognise(columns.map((column) => titleOf(column, language)))).toEqual(columns);
});

test.for([
  ["Prénom de l'enfant", 'child.firstName'],
  ['Né(e) le', 'child.birthDate'],
  ['child_birthDate', 'child.birthDate'],
  ['Adresse e-mail du 2ème parent', 'guardian.2.email'],
  ['N° de téléphone (responsable légal 1)', 'guardian.1.phone'],
  ["Mother's name", 'guardian.1.lastName'],
  ['Référente', 'nanny.1.name'],
  ['Allergie alimentaire 2', 'child.allergies'],
  ['Nom de l’employeur', undefined],
  ['Date de naissance parent 1', undefined],
])('the heading %s is %s', ([heading, column]) => {
  expect(recognise([heading])).toEqual([column]);
});

test.for([
  ...[
    '1/3/25',
    '01.03.2025',
    '1er mars 2025',
    'samedi 1 mars 2025',
    'March 1st, 2025',
    'Mar 1, 2025',
    '01-Mar-25',
    '2025/3/1',
    '20250301',
    '1032025',
    '45717',
    '2025-03-01 00:00:00',
    '2025-02-28T23:00:00Z',
  ].map((cell) => [cell, '2025-03-01']),
  ...['29/02/2025', 'mars 2025', '1 jui 2025', '2025', '1/3/025'].map((cell) => [cell, undefined]),
])('the date %s is %s', ([cell, day]) => {
  expect(readingsOf(cell, 'Europe/Paris')['day-first']).toBe(day);
});

test.for(['06.39.98.02.01', '+33 (0)6 39 98 02 01', '0033639980201', '33639980201', '639980201.0'])(
  'the phone %s is a French mobile',
  (cell) => expect(readPhone(cell)).toEqual({ phone: '0639980201', isUsual: true }),
);

test.for(['Gaëtan Le Gall', 'LE GALL Gaëtan', 'Le Gall, Gaëtan', 'gaëtan le gall'])(
  '%s is one name',
  (cell) => {
    expect(readWholeName(cell)).toEqual({ firstName: 'Gaëtan', lastName: 'Le Gall' });
  },
);
