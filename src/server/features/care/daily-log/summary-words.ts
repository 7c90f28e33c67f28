import type { Totals } from '#contract/features/care/daily-log/child-day.ts';
import { formatMinutes } from '#contract/features/care/daily-log/wording.ts';
import { formatIn } from '#contract/format.ts';
import type { Bilingual, Language } from '#contract/language.ts';

const counted = (count: number, one: string, many = `${one}s`) =>
  count > 0 && `${count}\u00a0${count === 1 ? one : many}`;

function listed(language: Language, parts: (string | false)[]): string {
  return formatIn(language).list(parts.filter((part) => part !== false));
}

export const summaryTitle = (name: string): Bilingual => ({
  fr: `${name}\u00a0: sa journée`,
  en: `${name}’s day`,
});

/** It shows on a lock screen: no temperature, dose, mood or note, and not who collected. */
export function summaryBody(time: string, { meals, bottles, sleepMinutes }: Totals): Bilingual {
  const sleep = sleepMinutes > 0 && formatMinutes(sleepMinutes);
  const fr = listed('fr', [
    counted(meals, 'repas', 'repas'),
    counted(bottles, 'biberon'),
    sleep && `${sleep} de sieste`,
  ]);
  const en = listed('en', [counted(meals, 'meal'), counted(bottles, 'bottle'), sleep && `${sleep} of sleep`]);
  return {
    fr: `Départ à ${time}${fr && `, après ${fr}`}. Retrouvez sa journée dans Frimousse.`,
    en: `Left at ${time}${en && `, after ${en}`}. See the whole day in Frimousse.`,
  };
}

export function correctionBody(wrongTime: string, summary?: Bilingual): Bilingual {
  return {
    fr: `Correction\u00a0: le départ annoncé à ${wrongTime} était une erreur. ${summary?.fr ?? ''}`.trim(),
    en: `Correction: the departure announced at ${wrongTime} was a mistake. ${summary?.en ?? ''}`.trim(),
  };
}
