import { Tabbed } from './tabbed.tsx';
import { Baby, FolderCheck, Syringe } from 'lucide-react';
import { useMe } from '#web/lib/session.ts';
import { useText } from '../messages/index.ts';

/** Above the lists that the children's page leads to. */
export default function ChildrenTabs() {
  const text = useText().childrenTabs;
  const { center } = useMe();
  const tabs = [
    { to: '/children', label: text.children, icon: Baby },
    ...(center.modules.includes('enrolment')
      ? [{ to: '/children/files', label: text.files, icon: FolderCheck }]
      : []),
    { to: '/children/health', label: text.health, icon: Syringe },
  ];
  return <Tabbed label={text.label} tabs={tabs} />;
}
