import type { ComponentType } from 'react';
import { Route } from 'react-router';
import { lazyWithTexts } from '#web/lib/lazy.ts';

export type Pages<Paths extends readonly string[]> = Record<
  Paths[number],
  () => Promise<{ default: ComponentType }>
>;

export function routesOf(pages: Pages<string[]>, isWanted: (path: string) => boolean = () => true) {
  return Object.entries(pages)
    .filter(([path]) => isWanted(path))
    .map(([path, load]) => <Route key={path} path={path} Component={lazyWithTexts(load)} />);
}
