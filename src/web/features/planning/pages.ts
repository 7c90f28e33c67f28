import { CalendarDays } from 'lucide-react';
import { type PageEntry } from '#web/lib/pages.ts';

export const planningPages: PageEntry[] = [
  { path: '/absences', load: () => import('./absences/absences-page.tsx') },
  { path: '/assignments/:id', load: () => import('./assignments/assignment-page.tsx') },
  {
    path: '/mon-planning',
    load: () => import('./assignments/my-planning-page.tsx'),
    menu: (me) =>
      me.nannyId !== null && {
        label: { fr: 'Mon planning', en: 'My planning' },
        icon: CalendarDays,
        place: ['day', me.role === 'nanny' ? 2 : 4],
        isShortcut: me.role === 'nanny',
      },
  },
];
