import { type Tab, TabBar } from '#web/ui/tab-bar.tsx';
import { Suspense } from 'react';
import { Outlet, useLocation } from 'react-router';

interface TabbedProps {
  label: string;
  tabs: (Omit<Tab, 'to' | 'isCurrent'> & { to: string })[];
  /** Someone who has only one of the pages gets no tabs. */
  isShown?: boolean;
}

/** Tabs above a group of pages. A page with no tab of its own is under the one that its address starts with. */
export function Tabbed({ label, tabs, isShown = true }: TabbedProps) {
  const { pathname } = useLocation();
  const current = tabs.findLast(({ to }) => pathname.startsWith(to));
  return (
    <div className="flex flex-col gap-6">
      {isShown && <TabBar label={label} tabs={tabs.map((tab) => ({ ...tab, isCurrent: tab === current }))} />}
      <Suspense>
        <Outlet />
      </Suspense>
    </div>
  );
}
