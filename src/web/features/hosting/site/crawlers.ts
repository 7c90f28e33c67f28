import { addressIn } from '#contract/features/hosting/site/addresses.ts';
import { languages, type Language } from '#contract/language.ts';
import type { Installation } from '#contract/site.ts';
import { pages } from './pages/index.tsx';

/** The application's pages are not listed: a crawler must be able to fetch them to read their `noindex`. */
export function robots({ address }: Installation): string {
  return `User-agent: *\nAllow: /api/public/\nAllow: /api/reviews\nDisallow: /api/\n\nSitemap: ${address}/sitemap.xml\n`;
}

export function sitemap({ address }: Installation): string {
  const origin = address.replace(/[&"'<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  const entries = pages.flatMap(({ path }) => {
    const urlIn = (language: Language) => origin + addressIn(language, path);
    const alternates = languages.map(
      (other) => `<xhtml:link rel="alternate" hreflang="${other}" href="${urlIn(other)}"/>`,
    );
    return languages.map((language) => `<url><loc>${urlIn(language)}</loc>${alternates.join('')}</url>`);
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...entries,
    '</urlset>\n',
  ].join('\n');
}
