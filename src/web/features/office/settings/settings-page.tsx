import type { Me } from '#contract/features/identity/accounts/endpoints.ts';
import { House, Lock, ScrollText, ShieldCheck, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAddressChoice } from '#web/lib/address-bar.ts';
import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Page } from '#web/ui/page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { TabBar } from '#web/ui/tab-bar.tsx';
import { AccountTab } from './account/account-tab.tsx';
import { AdminsTab } from './admins/admins-tab.tsx';
import { AuditTab } from './audit/audit-tab.tsx';
import { CenterTab } from './center/center-tab.tsx';
import { useText } from './messages/index.ts';

const tabs = ['account', 'center', 'admins', 'audit'] as const;
type Tab = (typeof tabs)[number];

const icons = { account: UserRound, center: House, admins: ShieldCheck, audit: ScrollText };

const tabsOf = ({ managesCenter, managesMoney }: Me) =>
  managesCenter ? tabs : tabs.slice(0, managesMoney ? 2 : 1);

function Tabs({ current }: { current: Tab }) {
  const text = useText();
  const links = tabsOf(useMe()).map((tab) => ({
    to: { search: tab === tabs[0] ? '' : `tab=${tab}` },
    label: text.tabs[tab],
    icon: icons[tab],
    isCurrent: tab === current,
  }));
  return <TabBar label={text.tabsLabel} tabs={links} />;
}

interface SettingsPageProps {
  /** More switches, shown under the e-mail preference. */
  notificationSettings?: ReactNode;
  /** More sections, shown above the devices. */
  signInSettings?: ReactNode;
  /** More sections, shown under the centre's own. */
  centerSettings?: ReactNode;
  /** Buttons beside the title, shown to admins only. */
  adminActions?: ReactNode;
}

export default function SettingsPage({
  notificationSettings,
  signInSettings,
  centerSettings,
  adminActions,
}: SettingsPageProps) {
  const text = useText();
  const me = useMe();
  const { managesCenter, managesMoney } = me;
  const [tab] = useAddressChoice('tab', tabs);
  const adminTabs = {
    center: (
      <>
        <CenterTab /> {managesCenter && centerSettings}
      </>
    ),
    admins: <AdminsTab />,
    audit: <AuditTab />,
  };
  const toAccount = <ButtonLink to="/settings">{text.adminsOnly.action}</ButtonLink>;
  const refusal = <EmptyState icon={Lock} title={text.adminsOnly.title} action={toAccount} />;

  return (
    <div className="max-w-4xl">
      <Page
        title={text.title}
        subtitle={text.subtitles[managesCenter ? 'admin' : 'other']}
        actions={managesCenter && adminActions}
      >
        {managesMoney && <Tabs current={tab} />}
        <div className="flex flex-col gap-4">
          {tab === 'account' && (
            <AccountTab notificationSettings={notificationSettings} signInSettings={signInSettings} />
          )}
          {tab !== 'account' && (tabsOf(me).includes(tab) ? adminTabs[tab] : refusal)}
        </div>
      </Page>
    </div>
  );
}
