import { Bell } from 'lucide-react';
import { type PageEntry } from '#web/lib/pages.ts';

export const identityPages: PageEntry[] = [
  {
    path: '/notifications',
    load: () => import('./notifications/notifications-page.tsx'),
    menu: () => ({
      label: { fr: 'Notifications', en: 'Notifications' },
      icon: Bell,
      place: ['day', 5],
      isShortcut: true,
      badge: 'unread',
    }),
  },
];
