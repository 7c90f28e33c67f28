import {
  Accessibility,
  Baby,
  Bell,
  CalendarDays,
  HeartHandshake,
  KeyRound,
  ShieldCheck,
  Sparkles,
  UsersRound,
} from 'lucide-react';

/** The nine features, in order. */
export const featureIcons = [
  { name: 'children', icon: Baby, pastel: 'peach' },
  { name: 'families', icon: UsersRound, pastel: 'sky' },
  { name: 'nannies', icon: HeartHandshake, pastel: 'rose' },
  { name: 'planning', icon: CalendarDays, pastel: 'butter' },
  { name: 'signIn', icon: KeyRound, pastel: 'mint' },
  { name: 'notifications', icon: Bell, pastel: 'lilac' },
  { name: 'assistant', icon: Sparkles, pastel: 'rose' },
  { name: 'accessibility', icon: Accessibility, pastel: 'peach' },
  { name: 'privacy', icon: ShieldCheck, pastel: 'sky' },
] as const;
