import { Calculator, FileSignature, Landmark, Tags } from 'lucide-react';
import { Suspense } from 'react';
import { Outlet, useLocation } from 'react-router';
import { useMe } from '#web/lib/session.ts';
import { TabBar } from '#web/ui/tab-bar.tsx';
import { useText } from '../messages/index.ts';

/** Above the pages under /contracts. A nanny has only the first, and so no tabs. */
export default function ContractsTabs() {
  const [text, me, { pathname }] = [useText().contractTabs, useMe(), useLocation()];
  const tabs = [
    { to: '/contracts', label: text.contracts, icon: FileSignature },
    ...(me.managesMoney ? [{ to: '/contracts/fees', label: text.fees, icon: Tags }] : []),
    { to: '/contracts/psu', label: text.psu, icon: Calculator },
    { to: '/contracts/allowances', label: text.allowances, icon: Landmark },
  ].map((tab) => ({ ...tab, isCurrent: tab.to === pathname.replace(/\/(renewal)?$/, '') }));
  return (
    <div className="flex flex-col gap-6">
      {(me.managesMoney || me.parentId !== null) && <TabBar label={text.label} tabs={tabs} />}
      <Suspense>
        <Outlet />
      </Suspense>
    </div>
  );
}
