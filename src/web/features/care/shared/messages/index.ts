import { catalogue } from '#web/lib/language.ts';

export const useCollectorText = catalogue({ fr: () => import('./fr.ts'), en: () => import('./en.ts') });
