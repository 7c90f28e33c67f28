import { catalogue } from '#web/lib/language.ts';

export const useDirectoryText = catalogue({ fr: () => import('./fr.ts'), en: () => import('./en.ts') });
