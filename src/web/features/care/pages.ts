import { ClipboardList, Newspaper, Palette, Soup, MessagesSquare, Tablet, CalendarClock } from 'lucide-react';
import { isStaff, type PageEntry, followsChildren } from '#web/lib/pages.ts';

export const carePages: PageEntry[] = [
  {
    path: '/activites',
    load: () => import('./activities/activities-page.tsx'),
    menu: (me) =>
      followsChildren(me) && {
        label: { fr: 'Activités', en: 'Activities' },
        icon: Palette,
        place: ['life', isStaff(me) ? 1 : 3],
      },
  },
  {
    path: '/children/health',
    load: () => import('./safety/register-page.tsx'),
    foundAs: (me) => me.managesCare && { fr: 'Vaccins et PAI', en: 'Vaccines and care plans' },
  },
  {
    path: '/kitchen',
    load: () => import('./kitchen/kitchen-page.tsx'),
    menu: (me) =>
      followsChildren(me) &&
      me.center.modules.includes('kitchen') && {
        label: isStaff(me) ? { fr: 'Cuisine', en: 'Kitchen' } : { fr: 'Menus', en: 'Menus' },
        icon: Soup,
        place: ['life', 3.5],
      },
  },
  {
    path: '/messages',
    load: () => import('./conversations/conversations-page.tsx'),
    menu: (me) =>
      followsChildren(me) && {
        label: { fr: 'Messages', en: 'Messages' },
        icon: MessagesSquare,
        place: ['day', 4.5],
        badge: 'messages',
      },
  },
  {
    path: '/messages/announcements',
    load: () => import('./announcements/announcements-page.tsx'),
    foundAs: (me) => followsChildren(me) && { fr: 'Annonces', en: 'Announcements' },
  },
  {
    path: '/tablet',
    load: () => import('./door/door-page.tsx'),
    menu: (me) =>
      followsChildren(me) &&
      !me.managesCare &&
      me.center.modules.includes('door') && {
        label: { fr: "Code d'accueil", en: 'Door code' },
        icon: Tablet,
        place: ['office', 2.9],
      },
    foundAs: (me) => me.managesCare && { fr: "Tablette à l'entrée", en: 'Tablet at the door' },
  },
  {
    path: '/rota',
    load: () => import('./rota/rota-page.tsx'),
    menu: (me) =>
      isStaff(me) &&
      me.center.modules.includes('rota') && {
        label: { fr: 'Horaires', en: 'Rota' },
        icon: CalendarClock,
        place: ['people', 3.5],
      },
    foundAs: (me) => isStaff(me) && { fr: "Horaires de l'équipe", en: 'Rota' },
  },
  {
    path: '/rota/leave',
    load: () => import('./rota/leave-page.tsx'),
    foundAs: (me) => isStaff(me) && { fr: "Absences de l'équipe", en: 'Staff leave' },
  },
  {
    path: '/rota/hours',
    load: () => import('./rota/hours-page.tsx'),
    foundAs: (me) => isStaff(me) && { fr: 'Heures pour la paie', en: 'Hours for payroll' },
  },
  { path: '/aujourdhui/equipe', load: () => import('./staffing/staffing-page.tsx') },
  {
    path: '/feed',
    load: () => import('./feed/feed-page.tsx'),
    menu: (me) =>
      followsChildren(me) && {
        label: { fr: 'Actualités', en: 'News' },
        icon: Newspaper,
        place: ['day', 3],
        isShortcut: !me.managesMoney,
      },
  },
  { path: '/parent/child/:childId/reports', load: () => import('./reports/child-reports-page.tsx') },
  {
    path: '/reports',
    load: () => import('./reports/reports-page.tsx'),
    menu: (me) =>
      followsChildren(me) && {
        label: { fr: 'Rapports', en: 'Reports' },
        icon: ClipboardList,
        place: ['life', 2],
      },
  },
  { path: '/parent/child/:childId/day', load: () => import('./daily-log/day-page.tsx') },
];
