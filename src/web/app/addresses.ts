import type { PageEntry } from '#web/lib/pages.ts';
import { carePages } from '#web/features/care/pages.ts';
import { hostingPages } from '#web/features/hosting/pages.ts';
import { identityPages } from '#web/features/identity/pages.ts';
import { moneyPages } from '#web/features/money/pages.ts';
import { officePages } from '#web/features/office/pages.ts';
import { peoplePages } from '#web/features/people/pages.ts';
import { planningPages } from '#web/features/planning/pages.ts';
import { combinedPages } from './pages/pages.ts';

/* With the sign-in pages, these are the application's addresses. The server answers any other with a public page or a 404. */

export const signedInPages = [
  ...identityPages,
  ...peoplePages,
  ...planningPages,
  ...carePages,
  ...moneyPages,
  ...officePages,
  ...hostingPages,
  ...combinedPages,
];

/** These pages need no sign-in. They are listed apart from the sign-in pages, which have a size limit. */
export const openPages: PageEntry[] = [
  { path: '/apply/:centerId', load: () => import('#web/features/office/admissions/request/apply-page.tsx') },
  { path: '/application', load: () => import('#web/features/office/admissions/request/own-page.tsx') },
  { path: '/door', load: () => import('#web/features/care/door/tablet/tablet-page.tsx') },
];
