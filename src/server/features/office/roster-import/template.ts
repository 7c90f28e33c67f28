import { csvType } from '#contract/csv.ts';
import { contactFields, type Column } from '#contract/features/office/roster-import/columns.ts';
import type { Language } from '#contract/language.ts';
import { writeCsv } from '#server/platform/csv.ts';
import type { FileAnswer } from '#server/platform/http/file-answer.ts';
import { writeXlsx } from '#server/platform/xlsx.ts';
import { templateName } from './messages.ts';
import { rosterSheet, sheetColumn, detailColumns } from './roster-sheet.ts';

const templateColumns: Column[] = [
  'child.lastName',
  'child.firstName',
  'child.birthDate',
  'child.sex',
  'child.allergies',
  ...[1, 2].flatMap((rank) => contactFields.map((field) => `guardian.${rank}.${field}` as const)),
  'nanny.1.name',
  'nanny.1.email',
  'nanny.1.phone',
  ...detailColumns,
];

/** It has no example row, which would end up imported. */
export async function writeTemplate(format: 'xlsx' | 'csv', language: Language): Promise<FileAnswer> {
  const name = `${templateName[language]}.${format}`;
  const columns = templateColumns.map((column) => sheetColumn(column, language));
  if (format === 'xlsx')
    return { name, content: await writeXlsx([{ ...rosterSheet({ children: [] }, language), columns }]) };
  const titles = columns.map(({ title }) => title);
  return { name, type: csvType, content: writeCsv(titles, []) };
}
