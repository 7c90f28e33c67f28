import { formatIn } from '#contract/format.ts';
import { refusal } from '../refusal.ts';

/** Empty rows count in `lines`. */
export const fileLimits = { unpackedMegabytes: 50, columns: 256, lines: 20_000 };

const field = 'file';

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

export const tooLargeUnpacked = () =>
  refusal(413, 'too_large_unpacked', {
    fr: `Ce classeur est trop volumineux : la limite est de ${fileLimits.unpackedMegabytes} Mo une fois décompressé.`,
    en: `This workbook is too large: the limit is ${fileLimits.unpackedMegabytes} MB once unpacked.`,
    field,
  });

export const tooManyRows = (most: number) =>
  refusal(413, 'too_many_rows', {
    fr: `Ce fichier a trop de lignes : la limite est de ${formatIn('fr').number(most)}. Importez-le en plusieurs fois.`,
    en: `This file has too many rows: the limit is ${formatIn('en').number(most)}. Import it in several parts.`,
    field,
  });

export const tooManyColumns = () =>
  refusal(413, 'too_many_columns', {
    fr: `Ce fichier a trop de colonnes : la limite est de ${fileLimits.columns}.`,
    en: `This file has too many columns: the limit is ${fileLimits.columns}.`,
    field,
  });

export const quoteLeftOpen = (line: number) =>
  refusal(400, 'quote_left_open', {
    fr: `Ligne ${line} : un guillemet (") est ouvert et n'est pas refermé. Retirez-le ou refermez-le.`,
    en: `Line ${line}: a quotation mark (") is opened and not closed. Remove it or close it.`,
    field,
  });
