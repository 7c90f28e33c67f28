import { useMemo, useState, type ReactNode } from 'react';
import { createPath, Router, type Navigator, type To } from 'react-router';
import { chosenLanguage, currentLanguage } from '#web/lib/language.ts';

/** Leads to the application in the language of this page. */
function createHref(to: To): string {
  const url = new URL(typeof to === 'string' ? to : createPath(to), location.href);
  if (url.pathname !== location.pathname && currentLanguage() !== (chosenLanguage() ?? 'fr')) {
    url.searchParams.set('lang', currentLanguage());
  }
  return createPath(url);
}

/** The router of a public page's islands: they may change its query, and any other address is a page load. */
export function PageRouter({ children }: { children: ReactNode }) {
  const [address, setAddress] = useState(() => createPath(location));
  const navigator = useMemo((): Navigator => {
    function open(to: To): void {
      const href = createHref(to);
      if (new URL(href, location.href).pathname !== location.pathname) return location.assign(href);
      history.replaceState(null, '', href);
      setAddress(href);
    }
    return { createHref, go: (delta) => history.go(delta), push: open, replace: open };
  }, []);
  return (
    <Router location={address} navigator={navigator}>
      {children}
    </Router>
  );
}
