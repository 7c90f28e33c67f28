import { catalogue } from '#web/lib/language.ts';

export const useMoneyText = catalogue({ fr: () => import('./fr.ts'), en: () => import('./en.ts') });
