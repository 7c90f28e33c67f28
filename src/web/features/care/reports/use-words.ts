import { reportWords } from '#contract/features/care/reports/wording.ts';
import { useLanguage } from '#web/lib/language.ts';

export function useWords() {
  return reportWords(useLanguage());
}
