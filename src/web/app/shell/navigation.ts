import {
  Baby,
  Bell,
  Building2,
  CalendarDays,
  ClipboardList,
  FileSignature,
  HeartHandshake,
  House,
  MessageSquareQuote,
  Newspaper,
  Palette,
  ReceiptText,
  Settings,
  Sparkles,
  Sun,
  UsersRound,
  type LucideIcon,
} from 'lucide-react';
import type { Me } from '#contract/features/accounts/endpoints.ts';
import { isStaff } from '#web/lib/session.ts';
import type fr from '../messages/fr.ts';

export interface Place {
  to: string;
  label: keyof (typeof fr)['places'];
  icon: LucideIcon;
  /** Also in a phone's bottom bar, which holds four. */
  isShortcut?: boolean;
  showsUnread?: boolean;
  showsPendingReviews?: boolean;
}

/** The menu of each kind of user, in order and in groups: the day, people, daily life, the office, the installation. */
export function menuFor(me: Me): Place[][] {
  const staff = isStaff(me);
  const runsInstallation = me.role === 'super-admin';
  const activities: Place = { to: '/activites', label: 'activities', icon: Palette };
  const reports: Place = { to: '/reports', label: 'reports', icon: ClipboardList };
  const groups: (Place | false)[][] = [
    [
      staff && { to: '/aujourdhui', label: 'today', icon: Sun, isShortcut: true },
      me.role === 'nanny'
        ? { to: '/mon-planning', label: 'planning', icon: CalendarDays, isShortcut: true }
        : { to: '/dashboard', label: 'dashboard', icon: House, isShortcut: true },
      { to: '/feed', label: 'feed', icon: Newspaper, isShortcut: !me.isAdmin },
      me.isAdmin && me.nannyId !== null && { to: '/mon-planning', label: 'planning', icon: CalendarDays },
      { to: '/notifications', label: 'notifications', icon: Bell, isShortcut: true, showsUnread: true },
    ],
    [
      { to: '/children', label: staff ? 'children' : 'myChildren', icon: Baby, isShortcut: !staff },
      { to: '/parent', label: staff ? 'parents' : 'parentSpace', icon: UsersRound },
      staff && { to: '/nannies', label: 'nannies', icon: HeartHandshake },
    ],
    staff
      ? [activities, reports, { to: '/assistant', label: 'assistant', icon: Sparkles }]
      : [reports, activities],
    [
      me.isAdmin && { to: '/contracts', label: 'contracts', icon: FileSignature },
      { to: '/payment-history', label: 'payments', icon: ReceiptText, isShortcut: me.isAdmin },
      { to: '/settings', label: 'settings', icon: Settings },
    ],
    [
      runsInstallation && {
        to: '/admin/reviews',
        label: 'reviews',
        icon: MessageSquareQuote,
        showsPendingReviews: true,
      },
      runsInstallation && { to: '/admin/centers', label: 'centers', icon: Building2 },
    ],
  ];
  return groups.map((group) => group.filter((place) => place !== false)).filter((group) => group.length > 0);
}
