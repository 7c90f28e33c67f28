import { Sparkles } from 'lucide-react';
import { isStaff, type PageEntry } from '#web/lib/pages.ts';

export const officePages: PageEntry[] = [
  { path: '/admin/emaillogs', load: () => import('./email-log/email-log-page.tsx') },
  {
    path: '/assistant',
    load: () => import('./assistant/assistant-page.tsx'),
    menu: (me) =>
      isStaff(me) && { label: { fr: 'Assistant', en: 'Assistant' }, icon: Sparkles, place: ['life', 4] },
  },
  { path: '/import', load: () => import('./roster-import/import-page.tsx') },
  { path: '/settings/data', load: () => import('./erasure/data-page.tsx') },
];
