import { catalogue } from '#web/lib/language.ts';

export const useText = catalogue({ fr: () => import('./fr.ts'), en: () => import('./en.ts') });
