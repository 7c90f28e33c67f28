import { catalogue } from '#web/lib/language.ts';

export const useSignatureText = catalogue({ fr: () => import('./fr.ts'), en: () => import('./en.ts') });
