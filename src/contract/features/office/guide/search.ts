import type { Language } from '#contract/language.ts';
import { fold } from '#contract/names.ts';
import type { Guide } from './guide.ts';
import { guides } from './guides.ts';

const commonWords = new Set(
  `les des une est que qui quoi quel quelle pour par dans sur avec comment faire peux puis mon mes son ses aux pas
   the and how can what who for with does are you your`.split(/\s+/),
);

/** The first letters of each word, so that "facturer" finds "factures". */
function stemsOf(text: string): Set<string> {
  const words = fold(text).match(/[\p{L}\p{N}]{3,}/gu) ?? [];
  return new Set(
    words.filter((word) => !commonWords.has(word)).map((word) => word.replace(/s$/, '').slice(0, 6)),
  );
}

export interface Passage {
  guide: Guide;
  step: string;
}

/** The steps of the guides that share most words with a question, best first. */
export function searchGuides(question: string, language: Language, limit: number): Passage[] {
  const wanted = [...stemsOf(question)];
  function shared(text: string): number {
    const stems = [...stemsOf(text)];
    return wanted.filter((word) => stems.some((stem) => stem.startsWith(word))).length;
  }
  return guides
    .flatMap((guide) => {
      const topic = shared(`${guide.title[language]} ${guide.summary[language]}`);
      return guide.steps[language].map((step) => ({ guide, step, score: 2 * shared(step) + topic }));
    })
    .filter(({ score }) => score > 0)
    .toSorted((a, b) => b.score - a.score)
    .slice(0, limit);
}
