import { catalogue } from '#web/lib/language.ts';

export const useUiText = catalogue({ fr: () => import('./fr.ts'), en: () => import('./en.ts') });
