import type { Language } from '#contract/language.ts';

/** The address of a public page, from its French one. */
export function addressIn(language: Language, path: string): string {
  if (language === 'fr') return path;
  return path === '/' ? '/en' : `/en${path}`;
}
