import type { Remark } from '#contract/features/office/roster-import/endpoints.ts';
import type { Language } from '#contract/language.ts';
import { refusal } from '#server/platform/refusal.ts';

const field = 'file';

export const templateName = { fr: 'Modèle import Frimousse', en: 'Frimousse import template' };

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
