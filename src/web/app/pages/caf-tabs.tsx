import { useText } from '../messages/index.ts';
import { useMe } from '#web/lib/session.ts';
import { TabBar } from '#web/ui/tab-bar.tsx';
import { Suspense } from 'react';
import { Outlet, useLocation } from 'react-router';
import { Calculator, FileSpreadsheet, Gauge, Landmark } from 'lucide-react';

/** Above the pages under /caf. A parent has only their own review, and so no tabs. */
export default function CafTabs() {
  const text = useText().cafTabs;
  const { pathname } = useLocation();
  const tabs = [
    { to: '/caf', label: text.declaration, icon: Landmark },
    { to: '/caf/funding', label: text.funding, icon: Gauge },
    { to: '/caf/review', label: text.review, icon: Calculator },
    { to: '/caf/filoue', label: text.filoue, icon: FileSpreadsheet },
  ].map((tab) => ({ ...tab, isCurrent: tab.to === pathname.replace(/\/$/, '') }));
  return (
    <div className="flex flex-col gap-6">
      {useMe().managesMoney && <TabBar label={text.label} tabs={tabs} />}
      <Suspense>
        <Outlet />
      </Suspense>
    </div>
  );
}
