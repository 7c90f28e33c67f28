import { HeartHandshake, House, ReceiptText, Settings, Sun, UsersRound, CalendarDays } from 'lucide-react';
import { isStaff, type PageEntry, followsChildren } from '#web/lib/pages.ts';

/** The pages that combine several features. */
export const combinedPages: PageEntry[] = [
  {
    path: '/aujourdhui',
    load: () => import('./today-page.tsx'),
    menu: (me) =>
      isStaff(me) && {
        label: { fr: "Aujourd'hui", en: 'Today' },
        icon: Sun,
        place: ['day', 1],
        isShortcut: true,
      },
  },
  { path: '/aujourdhui/evacuation', load: () => import('./evacuation-page.tsx') },
  {
    path: '/mon-planning',
    load: () => import('./my-planning-page.tsx'),
    menu: (me) =>
      me.nannyId !== null && {
        label: { fr: 'Mon planning', en: 'My planning' },
        icon: CalendarDays,
        place: ['day', me.role === 'nanny' ? 2 : 4],
        isShortcut: me.role === 'nanny',
      },
  },
  { path: '/children/:childId', load: () => import('./child-page.tsx') },
  { path: '/families/:parentId', load: () => import('./family-page.tsx') },
  { path: '/nannies/:nannyId', load: () => import('./nanny-page.tsx') },
  { path: '/children/:childId/safety', load: () => import('./safety-page.tsx') },
  {
    path: '/dashboard',
    load: () => import('./dashboard-page.tsx'),
    menu: (me) =>
      me.role !== 'nanny' && {
        label: { fr: 'Accueil', en: 'Home' },
        icon: House,
        place: ['day', 2],
        isShortcut: true,
      },
  },
  {
    path: '/nannies',
    load: () => import('./nannies-page.tsx'),
    menu: (me) =>
      isStaff(me) && { label: { fr: 'Nounous', en: 'Nannies' }, icon: HeartHandshake, place: ['people', 3] },
  },
  {
    path: '/parent',
    load: () => import('./parent-page.tsx'),
    menu: (me) => ({
      label:
        isStaff(me) || !followsChildren(me)
          ? { fr: 'Parents', en: 'Parents' }
          : { fr: 'Espace parent', en: 'Parent space' },
      icon: UsersRound,
      place: ['people', 2],
    }),
  },
  { path: '/parent/child/:childId/schedule', load: () => import('./child-schedule-page.tsx') },
  {
    path: '/payment-history',
    load: () => import('./payments-page.tsx'),
    menu: (me) => ({
      label: { fr: 'Paiements', en: 'Payments' },
      icon: ReceiptText,
      place: ['office', 2],
      isShortcut: me.managesMoney || !isStaff(me),
    }),
  },
  {
    path: '/payment-history/documents',
    load: () => import('./documents-page.tsx'),
    foundAs: (me) =>
      me.managesMoney
        ? { fr: 'Comptabilité et attestations', en: 'Accounts and certificates' }
        : { fr: 'Attestations et reçus', en: 'Certificates and receipts' },
  },
  {
    path: '/takeover',
    load: () => import('./takeover-page.tsx'),
    foundAs: (me) => me.managesMoney && { fr: 'Changer de logiciel', en: 'Switching tools' },
  },
  {
    path: '/settings',
    load: () => import('./settings-page.tsx'),
    menu: () => ({ label: { fr: 'Paramètres', en: 'Settings' }, icon: Settings, place: ['office', 3] }),
  },
];
