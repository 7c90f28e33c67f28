import { CalendarOff, CalendarRange, CalendarPlus } from 'lucide-react';
import { isStaff, type PageEntry } from '#web/lib/pages.ts';

const absences = { fr: 'Absences', en: 'Absences' };
const bookings = { fr: 'Réservations', en: 'Bookings' };
const planning = { fr: 'Planning', en: 'Planning' };

export const planningPages: PageEntry[] = [
  {
    path: '/absences',
    load: () => import('./absences/absences-page.tsx'),
    menu: (me) =>
      me.managesPlanning &&
      me.center.modules.includes('planning') && { label: absences, icon: CalendarOff, place: ['day', 2.6] },
    foundAs: (me) => me.managesPlanning && absences,
  },
  {
    path: '/bookings',
    load: () => import('./bookings/bookings-page.tsx'),
    menu: (me) =>
      (me.managesPlanning || me.parentId !== null) &&
      me.center.modules.includes('bookings') && { label: bookings, icon: CalendarPlus, place: ['day', 2.7] },
    foundAs: (me) => me.managesPlanning && bookings,
  },
  { path: '/assignments/:id', load: () => import('./assignments/assignment-page.tsx') },
  {
    path: '/planning',
    load: () => import('./assignments/week/week-page.tsx'),
    menu: (me) =>
      isStaff(me) &&
      (me.center.hasSections || me.center.modules.includes('planning')) && {
        label: planning,
        icon: CalendarRange,
        place: ['day', 2.5],
      },
    foundAs: (me) => isStaff(me) && planning,
  },
  {
    path: '/planning/history',
    load: () => import('./occupancy/history-page.tsx'),
    foundAs: (me) => me.managesPlanning && { fr: "Historique d'occupation", en: 'Occupancy history' },
  },
  {
    path: '/planning/places',
    load: () => import('./occupancy/places-page.tsx'),
    foundAs: (me) => me.managesPlanning && { fr: 'Places libres', en: 'Free places' },
  },
];
