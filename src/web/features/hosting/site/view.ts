import { createContext, useContext } from 'react';
import { addressIn } from '#contract/features/hosting/site/addresses.ts';
import type { Language } from '#contract/language.ts';
import type { Installation } from '#contract/site.ts';
import { withFrenchSpacing } from '#web/lib/typography.ts';
import en from './messages/en.ts';
import fr from './messages/fr.ts';

/** All that a public page depends on. These pages are rendered by the server: they have no state and no effect. */
export interface View {
  language: Language;
  /** Whether the application would open in that language too. */
  isChosen: boolean;
  isSignedIn: boolean;
  offersDemo: boolean;
  installation: Installation;
}

const texts = { fr: withFrenchSpacing(fr), en };

export function siteFor(view: View) {
  const { language, isChosen } = view;
  return {
    ...view,
    text: texts[language],
    /** Gives French spacing to texts that come from elsewhere. */
    typeset: <Texts>(given: Texts): Texts => (language === 'fr' ? withFrenchSpacing(given) : given),
    toPage: (path: string) => addressIn(language, path),
    toApp: (path: string) => (isChosen ? path : `${path}${path.includes('?') ? '&' : '?'}lang=${language}`),
  };
}

export type Site = ReturnType<typeof siteFor>;

export const SiteContext = createContext<Site | undefined>(undefined);

export function useSite(): Site {
  const site = useContext(SiteContext);
  if (!site) throw new Error('useSite is only for the public pages');
  return site;
}
