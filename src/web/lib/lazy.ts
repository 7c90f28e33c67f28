import { lazy, type ComponentType } from 'react';
import { cataloguesLoaded } from './language.ts';

/** `React.lazy` for a component that brings its own texts: it shows once they are there too. */
export function lazyWithTexts<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  return lazy(async () => {
    const module = await load();
    await cataloguesLoaded();
    return module;
  });
}
