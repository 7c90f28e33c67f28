import { randomBytes } from 'node:crypto';
import { utils, write } from '@e965/xlsx';
import { formWith } from './files.ts';

/** An address is unique across centres, so each roster has its own domain. */
const newDomain = () => `${randomBytes(5).toString('hex')}.example.org`;

/** Invented people. */
export function sampleRoster(domain = newDomain()) {
  const parents = `Marchal;Élodie;elodie@${domain};0639980201;D'Almeida;Kofi;;0639980202`;
  return [
    'Nom;Prénom;Date de naissance;Sexe;Allergies;Parent 1 nom;Parent 1 prénom;Parent 1 e-mail;Parent 1 téléphone;Parent 2 nom;Parent 2 prénom;Parent 2 e-mail;Parent 2 téléphone;Nounou',
    `Marchal;Léonie;29/02/2024;F;Œuf, kiwi;${parents};Agnès Périer`,
    `Marchal;Côme;29/02/2024;M;;${parents};Agnès Périer`,
    `Le Bœuf;Anaë;04/03/2025;F;;Le Bœuf;François;francois@${domain};0639980203;;;;;Thérèse Noël`,
  ].join('\r\n');
}

/** Each child has two parents of their own, who both get an account, and shares a nanny with four others. */
export function longRoster(rows, domain = newDomain()) {
  const lines = Array.from({ length: rows }, (_, row) => {
    const parent = (name) => `${name} Roy${row};${name}.${row}@${domain}`;
    return `Léa Roy${row};20/01/2025;${parent('Eva')};${parent('Paul')};Agnès Gil${Math.floor(row / 5)}`;
  });
  return ['Enfant;Né le;Parent 1;Parent 1 e-mail;Parent 2;Parent 2 e-mail;Nounou', ...lines].join('\n');
}

export const rosterForm = (content) => formWith('file', content, { name: 'enfants.csv', type: 'text/csv' });

/** Each sheet is a list of rows, or the library's own object. `Workbook` holds the book's settings. */
export function workbookOf(sheets, { bookType = 'xlsx', Workbook } = {}) {
  const Sheets = Object.fromEntries(
    Object.entries(sheets).map(([name, sheet]) => [
      name,
      Array.isArray(sheet) ? utils.aoa_to_sheet(sheet) : sheet,
    ]),
  );
  return write({ SheetNames: Object.keys(sheets), Sheets, Workbook }, { type: 'buffer', bookType });
}
