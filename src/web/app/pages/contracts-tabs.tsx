import { Tabbed } from './tabbed.tsx';
import { Calculator, FileSignature, Landmark, Tags } from 'lucide-react';
import { useMe } from '#web/lib/session.ts';
import { useText } from '../messages/index.ts';

/** Above the pages under /contracts. A nanny has only the first, and so no tabs. */
export default function ContractsTabs() {
  const text = useText().contractTabs;
  const me = useMe();
  const tabs = [
    { to: '/contracts', label: text.contracts, icon: FileSignature },
    ...(me.managesMoney ? [{ to: '/contracts/fees', label: text.fees, icon: Tags }] : []),
    { to: '/contracts/psu', label: text.psu, icon: Calculator },
    { to: '/contracts/allowances', label: text.allowances, icon: Landmark },
  ];
  return <Tabbed label={text.label} tabs={tabs} isShown={me.managesMoney || me.parentId !== null} />;
}
