import { use, useSyncExternalStore } from 'react';
import { formatIn, type Format } from '#contract/format.ts';
import { isLanguage, type Bilingual, type Language } from '#contract/language.ts';
import { languageCookie as storageKey } from '#contract/site.ts';
import { createListeners } from './listeners.ts';
import { keepCookieForAYear, readCookie, recall, remember } from './storage.ts';
import { TeamWordsContext, withTeamWords } from './team-words.ts';
import { withFrenchSpacing } from './typography.ts';

/** The language that was chosen on this device, if one was. The public pages change the cookie first. */
export function chosenLanguage(): Language | undefined {
  return [readCookie(storageKey), recall(storageKey)].find(isLanguage);
}

// A public page is in the language of its address.
let current: Language =
  [document.documentElement.dataset.language, chosenLanguage()].find(isLanguage) ?? 'fr';
document.documentElement.lang = current;

const listeners = createListeners();
const loaders: ((language: Language) => Promise<unknown>)[] = [];

let isSwitched = false;

/** Whether the language was chosen on this very page, rather than left on the device by whoever came before. */
export const wasJustChosen = () => isSwitched;

export const currentLanguage = (): Language => current;

export function useLanguage(): Language {
  return useSyncExternalStore(listeners.subscribe, currentLanguage);
}

export function useFormat(): Format {
  return formatIn(useLanguage());
}

/** Resolves once every catalogue that the loaded code declares is there in this language. */
export async function cataloguesLoaded(language = current): Promise<void> {
  await Promise.all(loaders.map((load) => load(language)));
}

/** Loads before it switches, so that nothing on screen is torn down and no typing is lost. */
export async function setLanguage(language: Language): Promise<void> {
  await cataloguesLoaded(language);
  current = language;
  isSwitched = true;
  document.documentElement.lang = language;
  remember(storageKey, language);
  keepCookieForAYear(storageKey, language);
  listeners.tell();
}

/** Declares a feature's texts, and gives the hook that reads them. Only the active language is fetched. */
export function catalogue<Texts>(imports: Bilingual<() => Promise<{ default: Texts }>>): () => Texts {
  const loaded: Partial<Bilingual<Texts>> = {};
  const reworded: Partial<Bilingual<Texts>> = {};
  const loading: Partial<Bilingual<Promise<Texts>>> = {};

  async function fetchTexts(language: Language): Promise<Texts> {
    const { default: texts } = await imports[language]();
    return (loaded[language] = language === 'fr' ? withFrenchSpacing(texts) : texts);
  }
  const load = (language: Language) => (loading[language] ??= fetchTexts(language));
  loaders.push(load);

  return function useTexts() {
    const language = useLanguage();
    const texts = loaded[language] ?? use(load(language));
    return use(TeamWordsContext) ? (reworded[language] ??= withTeamWords(texts)) : texts;
  };
}
