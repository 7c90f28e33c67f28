import { Baby, FolderCheck, Syringe } from 'lucide-react';
import { Suspense } from 'react';
import { Outlet, useLocation } from 'react-router';
import { useMe } from '#web/lib/session.ts';
import { TabBar } from '#web/ui/tab-bar.tsx';
import { useText } from '../messages/index.ts';

/** Above the lists that the children's page leads to. */
export default function ChildrenTabs() {
  const [text, { center }, { pathname }] = [useText().childrenTabs, useMe(), useLocation()];
  const tabs = [
    { to: '/children', label: text.children, icon: Baby },
    ...(center.modules.includes('enrolment')
      ? [{ to: '/children/files', label: text.files, icon: FolderCheck }]
      : []),
    { to: '/children/health', label: text.health, icon: Syringe },
  ].map((tab) => ({ ...tab, isCurrent: tab.to === pathname.replace(/\/$/, '') }));
  return (
    <div className="flex flex-col gap-6">
      <TabBar label={text.label} tabs={tabs} />
      <Suspense>
        <Outlet />
      </Suspense>
    </div>
  );
}
