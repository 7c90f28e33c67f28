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
import { matchPath, useLocation } from 'react-router';
import type { Me } from '#contract/features/identity/accounts/endpoints.ts';
import { isStaff, useMe } from '#web/lib/session.ts';
import type fr from '../messages/fr.ts';

export interface Place {
  to: string;
  label: keyof (typeof fr)['places'];
  icon: LucideIcon;
  /** Also in a phone's bottom bar, which holds four. */
  isShortcut?: boolean;
  showsUnread?: boolean;
  showsPendingReviews?: boolean;
  isCurrent?: boolean;
}

/** The menu of each kind of user, in order and in groups: the day, people, daily life, the office, the installation. */
function menuFor(me: Me): Place[][] {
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
      { to: '/feed', label: 'feed', icon: Newspaper, isShortcut: !me.managesMoney },
      me.role !== 'nanny' &&
        me.nannyId !== null && { to: '/mon-planning', label: 'planning', icon: CalendarDays },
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
      me.managesMoney && { to: '/contracts', label: 'contracts', icon: FileSignature },
      { to: '/payment-history', label: 'payments', icon: ReceiptText, isShortcut: me.managesMoney },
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

/** A child's planning and reports have addresses under /parent, but staff reach them from the children. */
export function useMenu(): Place[][] {
  const [me, { pathname }] = [useMe(), useLocation()];
  const isUnder = (path: string) => matchPath(`${path}/*`, pathname) !== null;
  const isWithChildren = isStaff(me) && isUnder('/parent/child');
  const isCurrent = ({ to }: Place) => (isWithChildren ? to === '/children' : isUnder(to));
  return menuFor(me).map((group) => group.map((place) => ({ ...place, isCurrent: isCurrent(place) })));
}
