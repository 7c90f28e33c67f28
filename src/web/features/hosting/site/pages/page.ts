import type { ReactNode } from 'react';
import type { Site } from '../view.ts';

export interface PublicPage {
  /** Its French address. The page for unknown addresses has none. */
  path: string;
  content: ReactNode;
  describe: (site: Site) => {
    title: string;
    description: string;
    /** The page above it in the breadcrumbs, other than the landing page. */
    parent?: { path: string; title: string };
    isArticle?: boolean;
    /** What it adds to the structured data, in schema.org's terms. */
    subject?: object;
  };
}
