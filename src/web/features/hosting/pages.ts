import { Building2, MessageSquareQuote } from 'lucide-react';
import { type PageEntry } from '#web/lib/pages.ts';

export const hostingPages: PageEntry[] = [
  {
    path: '/admin/centers',
    load: () => import('./subscriptions/centers-page.tsx'),
    menu: (me) =>
      me.role === 'super-admin' && {
        label: { fr: 'Structures', en: 'Centres' },
        icon: Building2,
        place: ['installation', 2],
      },
  },
  {
    path: '/admin/reviews',
    load: () => import('./reviews/moderation-page.tsx'),
    menu: (me) =>
      me.role === 'super-admin' && {
        label: { fr: 'Avis', en: 'Reviews' },
        icon: MessageSquareQuote,
        place: ['installation', 1],
        badge: 'pendingReviews',
      },
  },
];
