import { CalendarDays, CalendarRange } from 'lucide-react';
import { isStaff, type PageEntry } from '#web/lib/pages.ts';

export const planningPages: PageEntry[] = [
  { path: '/absences', load: () => import('./absences/absences-page.tsx') },
  { path: '/assignments/:id', load: () => import('./assignments/assignment-page.tsx') },
  {
    path: '/planning',
    load: () => import('./assignments/week/week-page.tsx'),
    menu: (me) =>
      isStaff(me) &&
      me.center.hasSections && {
        label: { fr: 'Semaine', en: 'Week' },
        icon: CalendarRange,
        place: ['day', 2.5],
      },
  },
  { path: '/planning/history', load: () => import('./occupancy/history-page.tsx') },
  { path: '/planning/places', load: () => import('./occupancy/places-page.tsx') },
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
