import type { Bilingual } from '#contract/language.ts';
import { refusal } from '#server/platform/refusal.ts';

const unreadable = (code: string, text: Bilingual) => refusal(400, code, { ...text, field: 'file' });
const quoted = (value: string) => value.slice(0, 40);

export const noMovements = () =>
  unreadable('no_movements', {
    fr: "Aucune opération n'a été trouvée : il faut une colonne de dates et une colonne de montants, ou un fichier OFX ou camt.053.",
    en: 'No movement was found: it takes a column of dates and a column of amounts, or an OFX or camt.053 file.',
  });

export const ambiguousColumns = () =>
  unreadable('ambiguous_columns', {
    fr: 'Ce fichier ne dit pas quelle colonne porte les crédits. Ajoutez une ligne de titres : Date, Libellé, puis Montant, ou Débit et Crédit.',
    en: 'This file does not say which column holds the credits. Add a row of headings: Date, Label, then Amount, or Debit and Credit.',
  });

export const severalSheets = () =>
  unreadable('several_sheets', {
    fr: "Plusieurs feuilles de ce classeur portent des opérations. N'en gardez qu'une.",
    en: 'Several sheets of this workbook hold movements. Keep only one.',
  });

export const badAmount = (line: number, value: string) =>
  unreadable('bad_amount', {
    fr: `Ligne ${line} : « ${quoted(value)} » n'est pas un montant clair. Écrivez-le comme 1234,50.`,
    en: `Line ${line}: “${quoted(value)}” is not a clear amount. Write it like 1234.50.`,
  });

export const badDate = (line: number, value: string) =>
  unreadable('bad_date', {
    fr: `Ligne ${line} : « ${quoted(value)} » n'est pas une date au format jour/mois/année.`,
    en: `Line ${line}: “${quoted(value)}” is not a date written day/month/year.`,
  });

export const shiftedRow = (line: number) =>
  unreadable('shifted_row', {
    fr: `Ligne ${line} : il y a plus de cellules que de titres. Un séparateur se trouve sans doute dans un libellé ou un montant.`,
    en: `Line ${line}: there are more cells than headings. A label or an amount probably holds a separator.`,
  });

export const damagedXml = () =>
  unreadable('damaged_xml', {
    fr: 'Ce fichier est incomplet, ou déclare des entités XML, qui ne sont pas lues. Téléchargez-le de nouveau depuis la banque.',
    en: 'This file is incomplete, or declares XML entities, which are not read. Download it from the bank again.',
  });

export const unknownLine = () =>
  refusal(400, 'unknown_line', {
    fr: "Cette ligne ne vient d'aucun relevé lu, ou n'est pas en euros.",
    en: 'This line is from no statement that was read, or is not in euros.',
  });

export const accountChanged = (name: string) =>
  refusal(409, 'account_changed', {
    fr: `Le compte de ${name} a changé depuis la lecture du relevé. Déposez le fichier de nouveau.`,
    en: `${name}’s account has changed since the statement was read. Drop the file again.`,
  });

export const notForOneSlip = () =>
  refusal(409, 'not_for_one_slip', {
    fr: 'Un bordereau porte soit des chèques, soit des CESU, qui ne sont sur aucun autre.',
    en: 'A slip holds either cheques or CESU, which are on no other.',
  });
