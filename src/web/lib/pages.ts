import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Me } from '#contract/features/identity/accounts/endpoints.ts';
import type { Bilingual } from '#contract/language.ts';

export const menuGroups = ['day', 'people', 'life', 'office', 'installation'] as const;

export interface MenuEntry {
  label: Bilingual;
  icon: LucideIcon;
  /** Its group, and its rank there. */
  place: [(typeof menuGroups)[number], number];
  /** Also in a phone's bottom bar, which holds four. */
  isShortcut?: boolean;
  badge?: 'unread' | 'messages' | 'pendingReviews';
}

/** A page of the signed-in application. The server reads these lists too, to tell an address from a 404. */
export interface PageEntry {
  path: string;
  load: () => Promise<{ default: ComponentType }>;
  /** Its entry in this user's menu, if it has one. */
  menu?: (me: Me) => MenuEntry | false;
  /** What the search calls it, for a user who has no entry for it. */
  foundAs?: (me: Me) => Bilingual | false;
}

export const isStaff = (me: Me) => me.isAdmin || me.nannyId !== null;

/** Staff, and whoever keeps the accounts. */
export const knowsFamilies = (me: Me) => isStaff(me) || me.managesMoney;

/** Everyone but someone who only keeps the accounts. */
export const followsChildren = (me: Me) => me.role !== 'finance';
