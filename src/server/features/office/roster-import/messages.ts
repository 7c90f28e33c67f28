import type { Remark } from '#contract/features/office/roster-import/endpoints.ts';
import { importLimits } from '#contract/features/office/roster-import/rules.ts';
import { formatIn } from '#contract/format.ts';
import type { Language } from '#contract/language.ts';
import { refusal } from '#server/platform/refusal.ts';

const field = 'file';

export const templateName = { fr: 'Modèle import Frimousse', en: 'Frimousse import template' };

export const notASpreadsheet = () =>
  refusal(415, 'wrong_file_type', {
    fr: "Ce fichier n'est ni un CSV ni un classeur XLSX, XLS ou ODS sans mot de passe. Ouvrez-le dans votre tableur, puis enregistrez-le au format .xlsx.",
    en: 'This file is neither a CSV nor an XLSX, XLS or ODS workbook without a password. Open it in your spreadsheet, then save it as .xlsx.',
    field,
  });

export const workbookDamaged = () =>
  refusal(400, 'workbook_damaged', {
    fr: 'Ce classeur est endommagé. Ouvrez-le dans votre tableur, puis enregistrez-le de nouveau.',
    en: 'This workbook is damaged. Open it in your spreadsheet, then save it again.',
    field,
  });

export const quoteLeftOpen = (line: number) =>
  refusal(400, 'quote_left_open', {
    fr: `Ligne ${line} : un guillemet (") est ouvert et n'est pas refermé. Retirez-le ou refermez-le.`,
    en: `Line ${line}: a quotation mark (") is opened and not closed. Remove it or close it.`,
    field,
  });

export const tooLargeUnpacked = () =>
  refusal(413, 'too_large_unpacked', {
    fr: `Ce classeur est trop volumineux : la limite est de ${importLimits.unpackedMegabytes} Mo une fois décompressé.`,
    en: `This workbook is too large: the limit is ${importLimits.unpackedMegabytes} MB once unpacked.`,
    field,
  });

export const tooManyRows = () =>
  refusal(413, 'too_many_rows', {
    fr: `Ce fichier a trop de lignes : la limite est de ${formatIn('fr').number(importLimits.rows)}. Importez-le en plusieurs fois.`,
    en: `This file has too many rows: the limit is ${formatIn('en').number(importLimits.rows)}. Import it in several parts.`,
    field,
  });

export const tooManyColumns = () =>
  refusal(413, 'too_many_columns', {
    fr: `Ce fichier a trop de colonnes : la limite est de ${importLimits.columns}.`,
    en: `This file has too many columns: the limit is ${importLimits.columns}.`,
    field,
  });

export const noRows = () =>
  refusal(400, 'no_rows', {
    fr: 'Ce fichier ne contient aucune ligne à importer. Ajoutez une ligne par enfant sous les en-têtes.',
    en: 'This file has no row to import. Add a row for each child below the headings.',
    field,
  });

export const noSuchSheet = {
  fr: "Ce fichier n'a pas de feuille remplie de ce nom.",
  en: 'This file has no filled-in sheet of that name.',
};

function placed({ line, column, message }: Remark, language: Language): string {
  const [lineWord, columnWord, colon] =
    language === 'fr' ? ['Ligne', 'colonne', ' :'] : ['Line', 'column', ':'];
  if (line === null) return message;
  return `${lineWord} ${line}${column ? `, ${columnWord} ${column}` : ''}${colon} ${message}`;
}

/** `problemsIn` gives the problems that are spelled out, of `count` in all. */
export function hasProblems(problemsIn: (language: Language) => Remark[], count: number, language: Language) {
  const first = (spoken: Language) =>
    problemsIn(spoken)
      .slice(0, 5)
      .map((problem) => placed(problem, spoken))
      .join(' ');
  return refusal(400, 'import_problems', {
    fr: `Rien n'a été importé : ${count} ${count > 1 ? 'problèmes' : 'problème'} à corriger. ${first('fr')}`,
    en: `Nothing was imported: ${count} ${count > 1 ? 'problems' : 'problem'} to correct. ${first('en')}`,
    extra: { problems: problemsIn(language), problemCount: count },
  });
}
