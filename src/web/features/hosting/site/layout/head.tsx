import { addressIn } from '#contract/features/hosting/site/addresses.ts';
import { languages, locales, type Language } from '#contract/language.ts';
import type { PublicPage } from '../pages/page.ts';
import type { Site } from '../view.ts';

const localeOf = (language: Language) => locales[language].replace('-', '_');

function structuredData(page: PublicPage, site: Site): string {
  const { title, parent, subject } = page.describe(site);
  const { address, operator } = site.installation;
  const trail = [
    { path: '/', title: site.text.nav.home },
    ...(parent ? [parent] : []),
    { path: page.path, title },
  ];
  const breadcrumbs = {
    '@type': 'BreadcrumbList',
    itemListElement: trail.map((crumb, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name: crumb.title,
      item: address + site.toPage(crumb.path),
    })),
  };
  const { name, email, phone: telephone } = operator;
  const website = {
    '@type': 'WebSite',
    name: 'Frimousse',
    url: `${address}/`,
    inLanguage: languages,
    publisher: name && { '@type': 'Organization', name, email, telephone, address: operator.address },
  };
  const graph = [page.path === '/' ? website : breadcrumbs, ...(subject ? [subject] : [])];
  // Inside a script element, HTML escapes mean nothing: only JSON's can keep a setting from closing it.
  return JSON.stringify({ '@context': 'https://schema.org', '@graph': graph }).replaceAll('<', '\\u003c');
}

export function Head({ page, site }: { page: PublicPage; site: Site }) {
  const { language, installation, text } = site;
  const { title, description, isArticle } = page.describe(site);
  const fullTitle = page.path === '/' ? `Frimousse · ${title}` : `${title} · Frimousse`;
  const urlIn = (other: Language) => installation.address + addressIn(other, page.path);
  const image = `${installation.address}/screenshots/share-${language}.jpg`;
  const graph = {
    site_name: 'Frimousse',
    type: isArticle ? 'article' : 'website',
    title: fullTitle,
    description,
    url: urlIn(language),
    locale: localeOf(language),
    'locale:alternate': localeOf(language === 'fr' ? 'en' : 'fr'),
    image,
    'image:width': '1200',
    'image:height': '630',
    'image:alt': text.screenshots.dashboard,
  };
  const card = { card: 'summary_large_image', title: fullTitle, description, image };
  return (
    <>
      <title>{fullTitle}</title>
      <meta name="description" content={description} />
      <meta name="robots" content={page.path ? 'index, follow' : 'noindex, nofollow'} />
      {page.path && (
        <>
          <link rel="canonical" href={urlIn(language)} />
          {languages.map((other) => (
            <link key={other} rel="alternate" hrefLang={other} href={urlIn(other)} />
          ))}
          <link rel="alternate" hrefLang="x-default" href={urlIn('fr')} />
          {Object.entries(graph).map(([name, content]) => (
            <meta key={name} property={`og:${name}`} content={content} />
          ))}
          {Object.entries(card).map(([name, content]) => (
            <meta key={name} name={`twitter:${name}`} content={content} />
          ))}
          <script type="application/ld+json">{structuredData(page, site)}</script>
        </>
      )}
    </>
  );
}
