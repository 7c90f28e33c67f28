import { CalendarRange, Grid3x3, History, Shapes } from 'lucide-react';
import { Suspense } from 'react';
import { Outlet, useLocation } from 'react-router';
import { useMe } from '#web/lib/session.ts';
import { TabBar } from '#web/ui/tab-bar.tsx';
import { useText } from '../messages/index.ts';

/** Above the pages under /planning. A nanny has only the first, and so no tabs. */
export default function PlanningTabs() {
  const text = useText().planningTabs;
  const { pathname } = useLocation();
  const tabs = [
    { to: '/planning', label: text.week, icon: CalendarRange },
    { to: '/planning/places', label: text.places, icon: Grid3x3 },
    { to: '/planning/sections', label: text.sections, icon: Shapes },
    { to: '/planning/history', label: text.history, icon: History },
  ].map((tab) => ({ ...tab, isCurrent: tab.to === pathname.replace(/\/$/, '') }));

  return (
    <div className="flex flex-col gap-6">
      {useMe().managesPlanning && <TabBar label={text.label} tabs={tabs} />}
      <Suspense>
        <Outlet />
      </Suspense>
    </div>
  );
}
