import { Route } from 'react-router';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import type { PageEntry } from '#web/lib/pages.ts';

export function routesOf(pages: PageEntry[]) {
  return pages.map(({ path, load }) => <Route key={path} path={path} Component={lazyWithTexts(load)} />);
}
