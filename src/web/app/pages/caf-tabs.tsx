import { Tabbed } from './tabbed.tsx';
import { useText } from '../messages/index.ts';
import { useMe } from '#web/lib/session.ts';
import { Calculator, FileSpreadsheet, Gauge, Landmark } from 'lucide-react';

/** Above the pages under /caf. A parent has only their own review, and so no tabs. */
export default function CafTabs() {
  const text = useText().cafTabs;
  const tabs = [
    { to: '/caf', label: text.declaration, icon: Landmark },
    { to: '/caf/funding', label: text.funding, icon: Gauge },
    { to: '/caf/review', label: text.review, icon: Calculator },
    { to: '/caf/filoue', label: text.filoue, icon: FileSpreadsheet },
  ];
  return <Tabbed label={text.label} tabs={tabs} isShown={useMe().managesMoney} />;
}
