import { Banknote, FileCheck, Keyboard, PiggyBank } from 'lucide-react';
import { Suspense } from 'react';
import { Outlet, useLocation } from 'react-router';
import { useMe } from '#web/lib/session.ts';
import { TabBar } from '#web/ui/tab-bar.tsx';
import { useText } from '../messages/index.ts';

/** Above the pages under /bank. */
export default function BankTabs() {
  const [text, { pathname }] = [useText().bankTabs, useLocation()];
  const tabs = [
    { to: '/bank', label: text.debits, icon: Banknote },
    { to: '/bank/statement', label: text.statement, icon: FileCheck },
    { to: '/bank/payments', label: text.payments, icon: Keyboard },
    { to: '/bank/deposits', label: text.deposits, icon: PiggyBank },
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
