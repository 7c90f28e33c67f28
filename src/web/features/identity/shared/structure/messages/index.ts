import { catalogue } from '#web/lib/language.ts';

export const useStructureText = catalogue({ fr: () => import('./fr.ts'), en: () => import('./en.ts') });
