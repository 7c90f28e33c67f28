import { Baby } from 'lucide-react';
import { isStaff, type PageEntry } from '#web/lib/pages.ts';

export const peoplePages: PageEntry[] = [
  {
    path: '/children',
    load: () => import('./children/children-page.tsx'),
    menu: (me) => ({
      label: isStaff(me) ? { fr: 'Enfants', en: 'Children' } : { fr: 'Mes enfants', en: 'My children' },
      icon: Baby,
      place: ['people', 1],
      isShortcut: !isStaff(me),
    }),
  },
  { path: '/planning/sections', load: () => import('./sections/sections-page.tsx') },
];
