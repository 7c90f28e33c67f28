import { guideTo } from '#contract/features/office/guide/guides.ts';
import { addressIn } from '#contract/features/hosting/site/addresses.ts';
import { isLanguage, languages } from '#contract/language.ts';
import type { SiteAnswer, Visit } from '#contract/site.ts';
import { robots, sitemap } from '#web/features/hosting/site/crawlers.ts';
import { notFoundPage, pages } from '#web/features/hosting/site/pages/index.tsx';
import { renderPage } from '#web/features/hosting/site/render.tsx';
import { signedInPages, openPages } from '../addresses.ts';
import { signInPages } from '../sign-in-pages.ts';

const appPaths = [...signInPages, ...signedInPages, ...openPages].map(({ path }) => path);
const appPath = new RegExp(`^(${appPaths.join('|').replace(/:\w+/g, '[^/]+')})/?$`, 'i');

const byAddress = new Map(
  languages.flatMap((language) => pages.map((page) => [addressIn(language, page.path), { page, language }])),
);

const forCrawlers = new Map([
  ['/robots.txt', { type: 'text/plain', render: robots }],
  ['/sitemap.xml', { type: 'application/xml', render: sitemap }],
]);

/** What an address holds. The server runs this, from its own build: see `contract/site.ts`. */
export function answer({ url, chosenLanguage, isSignedIn, offersDemo }: Visit): SiteAnswer {
  const [path = ''] = url.split('?');
  const file = forCrawlers.get(path);
  if (file) return { kind: 'document', status: 200, key: path, ...file };

  const query = new URLSearchParams(url.slice(path.length));
  const choose = [query.get('lang')].find(isLanguage);
  query.delete('lang');
  const rest = query.size > 0 ? `?${query.toString()}` : '';

  if (appPath.test(path))
    return choose ? { kind: 'redirect', status: 302, to: path + rest, choose } : { kind: 'app' };

  if (path === '/guide') {
    const guide = guideTo(query.get('screen') ?? '', query.get('for') ?? '');
    const to = addressIn(choose ?? chosenLanguage ?? 'fr', guide?.path ?? '/support');
    return { kind: 'redirect', status: 302, to };
  }

  const found = byAddress.get(path.replace(/(?<=.)\/$/, ''));
  const prefersEnglish = /^\/en(\/|$)/.test(path) || chosenLanguage === 'en';
  const language = choose ?? (prefersEnglish ? 'en' : 'fr');
  if (found) {
    const address = addressIn(language, found.page.path);
    const status = choose || language !== found.language ? 302 : 301;
    if (choose || address !== path) return { kind: 'redirect', status, to: address + rest, choose };
  }

  const page = found?.page ?? notFoundPage;
  const view = { language, isSignedIn, offersDemo, isChosen: language === (chosenLanguage ?? 'fr') };
  return {
    kind: 'document',
    status: found ? 200 : 404,
    type: 'text/html',
    key: JSON.stringify([page.path, view]),
    render: (installation, template) => renderPage(page, { ...view, installation }, template),
  };
}
