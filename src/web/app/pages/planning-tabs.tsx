import { Tabbed } from './tabbed.tsx';
import { CalendarRange, Grid3x3, History, Shapes } from 'lucide-react';
import { useMe } from '#web/lib/session.ts';
import { useText } from '../messages/index.ts';

/** Above the pages under /planning. A nanny has only the first, and so no tabs. */
export default function PlanningTabs() {
  const text = useText().planningTabs;
  const tabs = [
    { to: '/planning', label: text.week, icon: CalendarRange },
    { to: '/planning/places', label: text.places, icon: Grid3x3 },
    { to: '/planning/sections', label: text.sections, icon: Shapes },
    { to: '/planning/history', label: text.history, icon: History },
  ];

  return <Tabbed label={text.label} tabs={tabs} isShown={useMe().managesPlanning} />;
}
