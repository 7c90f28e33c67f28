import type { Language } from './language.ts';

/* How the server asks the built pages what to answer for an address. */

export const languageCookie = 'site_language';

/** What the public pages say of this installation. It comes from the settings. */
export interface Installation {
  address: string;
  operator: Partial<
    Record<'name' | 'address' | 'email' | 'phone' | 'registration' | 'publisher' | 'host', string>
  >;
  hasPlans: boolean;
  takesPayments: boolean;
  sendsMail: boolean;
  /** Host names of the outside services that are set up. */
  modelHost?: string;
  geocoderHost?: string;
}

export interface Visit {
  /** Path and query. */
  url: string;
  chosenLanguage?: Language;
  /** Only decides which links are offered: the sign-in is not checked. */
  isSignedIn: boolean;
  offersDemo: boolean;
}

export type SiteAnswer =
  | { kind: 'app' }
  | { kind: 'redirect'; status: 301 | 302; to: string; choose?: Language }
  | {
      kind: 'document';
      status: 200 | 404;
      type: string;
      /** Equal keys render alike, and there are few of them. */
      key: string;
      render: (installation: Installation, template: string) => string;
    };

export interface Site {
  answer: (visit: Visit) => SiteAnswer;
}
