import { Tabbed } from './tabbed.tsx';
import { Banknote, FileCheck, Keyboard, PiggyBank } from 'lucide-react';
import { useMe } from '#web/lib/session.ts';
import { useText } from '../messages/index.ts';

/** Above the pages under /bank. */
export default function BankTabs() {
  const text = useText().bankTabs;
  const tabs = [
    { to: '/bank', label: text.debits, icon: Banknote },
    { to: '/bank/statement', label: text.statement, icon: FileCheck },
    { to: '/bank/payments', label: text.payments, icon: Keyboard },
    { to: '/bank/deposits', label: text.deposits, icon: PiggyBank },
  ];
  return <Tabbed label={text.label} tabs={tabs} isShown={useMe().managesMoney} />;
}
