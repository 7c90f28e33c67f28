import { useMe } from '#web/lib/session.ts';
import { admissionsPath } from '#contract/features/office/admissions/rules.ts';
import { TabBar } from '#web/ui/tab-bar.tsx';
import { ReservedPage } from '#web/ui/reserved-page.tsx';
import type { ReactNode } from 'react';
import { Page } from '#web/ui/page.tsx';
import { Gavel, ListOrdered, Puzzle, Settings2 } from 'lucide-react';
import { useText } from './messages/index.ts';
const pages = {
  list: { to: admissionsPath, icon: ListOrdered },
  proposal: { to: `${admissionsPath}/proposal`, icon: Puzzle },
  committee: { to: `${admissionsPath}/committee`, icon: Gavel },
  settings: { to: `${admissionsPath}/settings`, icon: Settings2 },
};

/** Around each of the four tabs. Its content is not drawn, and so reads nothing, for anyone but an admin. */
export function AdmissionsPage({
  tab,
  actions,
  children,
}: {
  tab: keyof typeof pages;
  actions?: ReactNode;
  children: ReactNode;
}) {
  const text = useText();
  if (!useMe().managesPeople) return <ReservedPage title={text.title} reason={text.reserved} />;
  const tabs = (['list', 'proposal', 'committee', 'settings'] as const).map((name) => ({
    ...pages[name],
    label: text.tabs[name],
    isCurrent: name === tab,
  }));
  return (
    <Page title={text.title} actions={actions}>
      <TabBar label={text.title} tabs={tabs} />
      {children}
    </Page>
  );
}
