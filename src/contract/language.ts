export const languages = ['fr', 'en'] as const;
export type Language = (typeof languages)[number];

/** One value for each language. */
export type Bilingual<T = string> = Record<Language, T>;

export const locales: Bilingual = { fr: 'fr-FR', en: 'en-GB' };

export function isLanguage(value: unknown): value is Language {
  return value === 'fr' || value === 'en';
}
