import { renderToStaticMarkup } from 'react-dom/server';
import { Footer } from './layout/footer.tsx';
import { Head } from './layout/head.tsx';
import { Header } from './layout/header.tsx';
import type { PublicPage } from './pages/page.ts';
import { SiteContext, siteFor, type View } from './view.ts';

/** Fills in `site.html`. Every setting goes through React, which escapes it. */
export function renderPage(page: PublicPage, view: View, template: string): string {
  const site = siteFor(view);
  const head = <Head page={page} site={site} />;
  const body = (
    <SiteContext value={site}>
      <Header path={page.path} />
      <main id="content" tabIndex={-1} className="overflow-x-clip">
        {page.content}
      </main>
      <Footer />
    </SiteContext>
  );
  return template
    .replace('<html lang="fr">', `<html lang="${view.language}" data-language="${view.language}">`)
    .replace(/<!--(head|body)-->/g, (_, part) => renderToStaticMarkup(part === 'head' ? head : body));
}
