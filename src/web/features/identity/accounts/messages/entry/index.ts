import { catalogue } from '#web/lib/language.ts';

/** Apart, so that the sign-in page does not carry the other pages' texts. */
export const useEntryText = catalogue({
  fr: () => import('./fr.ts'),
  en: () => import('./en.ts'),
});
