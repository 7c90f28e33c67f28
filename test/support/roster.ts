import { randomBytes } from 'node:crypto';
import { formWith } from './files.ts';

/** Invented people. An address is unique across centres, so each roster has its own domain. */
export function sampleRoster(domain = `${randomBytes(5).toString('hex')}.example.org`) {
  const parents = `Marchal;Élodie;elodie@${domain};0639980201;D'Almeida;Kofi;;0639980202`;
  return [
    'Nom;Prénom;Date de naissance;Sexe;Allergies;Parent 1 nom;Parent 1 prénom;Parent 1 e-mail;Parent 1 téléphone;Parent 2 nom;Parent 2 prénom;Parent 2 e-mail;Parent 2 téléphone;Nounou',
    `Marchal;Léonie;29/02/2024;F;Œuf, kiwi;${parents};Agnès Périer`,
    `Marchal;Côme;29/02/2024;M;;${parents};Agnès Périer`,
    `Le Bœuf;Anaë;04/03/2025;F;;Le Bœuf;François;francois@${domain};0639980203;;;;;Thérèse Noël`,
  ].join('\r\n');
}

export const rosterForm = (content) => formWith('file', content, { name: 'enfants.csv', type: 'text/csv' });
