import { utils } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { openFile } from '#server/platform/table-file/open.ts';
import { workbookOf } from '#test/support/roster.ts';
import { Findings } from '../findings.ts';
import { readEntries } from './entries.ts';
import { rosterFile } from './headings.ts';
import { readTable } from './table.ts';

async function read(content) {
  const findings = new Findings();
  const table = readTable(await openFile(Buffer.from(content), rosterFile), {}, findings);
  const entries = readEntries(table, { today: '2027-01-04', timeZone: 'Europe/Paris' }, findings);
  expect(findings.problems).toEqual([]);
  return entries;
}
const childrenIn = async (content) =>
  (await read(content)).map(({ child }) => `${child.name} ${child.birthDate}`);
const bornOn = (serial) => [
  ['Enfant', 'Né le'],
  ['Maël Roy', { t: 'n', v: serial, z: 'dd/mm/yyyy' }],
];

test.for([
  ...['xlsx', 'xls', 'ods'].map((bookType) => [
    bookType,
    workbookOf({ Enfants: bornOn(45_730) }, { bookType }),
  ]),
  [
    'dates counted from 1904',
    workbookOf({ Enfants: bornOn(44_268) }, { Workbook: { WBProps: { date1904: true } } }),
  ],
  [
    'a hidden sheet first',
    workbookOf(
      { Ancien: bornOn(45_000), Enfants: bornOn(45_730) },
      { Workbook: { Sheets: [{ Hidden: 1 }, { Hidden: 0 }] } },
    ),
  ],
  ['the last name first', 'NOM Prénom;Né le\nRoy Maël;14/03/2025'],
  ['a name in use', "Nom;Nom d'usage;Prénom;Né le\nRoy;;Maël;14/03/2025"],
])('a file with %s gives the child as its owner sees them', async ([, content]) => {
  expect(await childrenIn(content)).toEqual(['Maël Roy 2025-03-14']);
});

test('a cell merged down holds for both twins', async () => {
  const sheet = utils.aoa_to_sheet([
    ['Enfant', 'Né le', 'Allergies'],
    ['Maël Roy', '14/03/2025', 'Kiwi'],
    ['Lou Roy', '14/03/2025'],
  ]);
  const entries = await read(workbookOf({ Enfants: { ...sheet, '!merges': [utils.decode_range('C2:C3')] } }));
  expect(entries.map(({ child }) => child.allergies)).toEqual(['Kiwi', 'Kiwi']);
});
