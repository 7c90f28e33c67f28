import { admissionsFeature } from '#server/features/office/admissions/index.ts';
import type { Caller } from '#server/access/actor.ts';
import { careFeatures } from '#server/features/care/index.ts';
import { identityFeatures } from '#server/features/identity/index.ts';
import { moneyFeatures } from '#server/features/money/index.ts';
import { peopleFeatures } from '#server/features/people/index.ts';
import { planningFeatures } from '#server/features/planning/index.ts';
import type { Paper } from '#server/platform/feature.ts';
import type { Sheets, TableSheet } from '#server/platform/sheets.ts';
import { commonChoices, commonHeadings } from './common-words.ts';
import { tracesSheets } from './sheets.ts';

/* `test/guards/personal-data.api.test.ts` fails until each table has a sheet, or is left out on purpose. */

export type WordedSheet = TableSheet & Required<Pick<Sheets, 'headings' | 'choices'>>;

const features = [
  ...identityFeatures,
  ...peopleFeatures,
  ...planningFeatures,
  ...careFeatures,
  ...moneyFeatures,
  admissionsFeature,
];
const declared = [...features.flatMap(({ sheets }) => sheets ?? []), tracesSheets];

function gather(sheetsOf: (sheets: Sheets) => TableSheet[] | undefined): WordedSheet[] {
  return declared.flatMap((sheets) => {
    const headings = { ...commonHeadings, ...sheets.headings };
    const choices = { ...commonChoices, ...sheets.choices };
    return (sheetsOf(sheets) ?? []).map((sheet) => ({ ...sheet, headings, choices }));
  });
}

export const centerSheets = gather(({ center }) => center);

/** What one person downloads. */
export const ownSheets = (caller: Caller) => gather(({ own }) => own?.(caller));
export const centerSheetsFor = (admin: Caller) =>
  centerSheets.map((sheet) => ({ ...sheet, where: sheet.readBy?.(admin) ?? sheet.where }));

export async function gatherPapers(reader: Caller, caller?: Caller): Promise<Paper[]> {
  const gathered: Paper[] = [];
  for (const { papers, privatePapers } of features)
    gathered.push(...((await papers?.(reader, caller)) ?? []), ...((await privatePapers?.(reader)) ?? []));
  return gathered;
}
