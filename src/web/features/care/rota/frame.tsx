import { useMe } from '#web/lib/session.ts';
import { isStaff } from '#web/lib/pages.ts';
import { ReservedPage } from '#web/ui/reserved-page.tsx';
import { useText } from './messages/index.ts';
import { useLocation } from 'react-router';
import { rotaPath, staffLeavePath } from '#contract/features/care/rota/rules.ts';
import { TabBar } from '#web/ui/tab-bar.tsx';
import type { ReactNode } from 'react';
import { Page } from '#web/ui/page.tsx';
import { CalendarClock, Timer, TreePalm } from 'lucide-react';

export function RotaFrame({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}) {
  const { tabs: text, staffOnly } = useText();
  const me = useMe();
  const { pathname } = useLocation();
  const tabs = [
    { to: rotaPath, label: text.week, icon: CalendarClock },
    { to: staffLeavePath, label: text.leave, icon: TreePalm },
    { to: `${rotaPath}/hours`, label: text.hours, icon: Timer },
  ].map((tab) => ({ ...tab, isCurrent: tab.to === pathname.replace(/\/$/, '') }));
  if (!isStaff(me)) return <ReservedPage title={title} reason={staffOnly} />;
  return (
    <Page title={title} actions={actions} tabs={<TabBar label={text.label} tabs={tabs} />}>
      {children}
    </Page>
  );
}
