import { useSyncExternalStore } from 'react';
import { keepCookieForAYear, readCookie, remember } from '#web/lib/storage.ts';

export type Consent = 'all' | 'essential';

const key = 'cookie_consent';

// The cookie decides, because it expires: the question is asked again after a year.
let current = (['all', 'essential'] as const).find((consent) => consent === readCookie(key));

/** No tracker ships. One that an operator adds reads this attribute, and listens to this event. */
function expose(): void {
  document.documentElement.dataset.cookieConsent = current ?? 'unknown';
  dispatchEvent(new CustomEvent(key, { detail: current }));
}
expose();

export function chooseConsent(consent: Consent): void {
  current = consent;
  keepCookieForAYear(key, consent);
  remember(key, consent);
  expose();
}

function subscribe(listener: () => void): () => void {
  addEventListener(key, listener);
  return () => removeEventListener(key, listener);
}

export function useConsent(): Consent | undefined {
  return useSyncExternalStore(subscribe, () => current);
}
