import { House, Lock, ScrollText, ShieldCheck, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useAddressChoice } from '#web/lib/address-bar.ts';
import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Page } from '#web/ui/page.tsx';
import { EmptyState } from '#web/ui/states.tsx';
import { AccountTab } from './account/account-tab.tsx';
import { AdminsTab } from './admins/admins-tab.tsx';
import { AuditTab } from './audit/audit-tab.tsx';
import { CenterTab } from './center/center-tab.tsx';
import { useText } from './messages/index.ts';

const tabs = ['account', 'center', 'admins', 'audit'] as const;
type Tab = (typeof tabs)[number];

const icons = { account: UserRound, center: House, admins: ShieldCheck, audit: ScrollText };

/** Links, since each tab has an address of its own. */
function TabBar({ current }: { current: Tab }) {
  const text = useText();
  return (
    <nav aria-label={text.tabsLabel} className="flex border-b sm:gap-2">
      {tabs.map((tab) => {
        const Icon = icons[tab];
        return (
          <Link
            key={tab}
            to={{ search: tab === tabs[0] ? '' : `tab=${tab}` }}
            aria-current={tab === current ? 'page' : undefined}
            className="-mb-px flex min-h-12 items-center justify-center gap-x-2 gap-y-1 rounded-t-xl border-b-2 border-transparent px-1 py-2 text-[13px] font-semibold text-quiet hover:text-ink aria-[current=page]:border-brand aria-[current=page]:text-brand max-sm:grow max-sm:flex-col sm:px-3 sm:text-[15px]"
          >
            <Icon aria-hidden className="size-[18px] shrink-0" />
            {text.tabs[tab]}
          </Link>
        );
      })}
    </nav>
  );
}

interface SettingsPageProps {
  /** More switches, shown under the e-mail preference. */
  notificationSettings?: ReactNode;
  /** More sections, shown under the centre's own. */
  centerSettings?: ReactNode;
  /** Buttons beside the title, shown to admins only. */
  adminActions?: ReactNode;
}

export default function SettingsPage({
  notificationSettings,
  centerSettings,
  adminActions,
}: SettingsPageProps) {
  const [text, { isAdmin }] = [useText(), useMe()];
  const [tab] = useAddressChoice('tab', tabs);
  const adminTabs = {
    center: (
      <>
        <CenterTab />
        {centerSettings}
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
        subtitle={text.subtitles[isAdmin ? 'admin' : 'other']}
        actions={isAdmin && adminActions}
      >
        {isAdmin && <TabBar current={tab} />}
        <div className="flex flex-col gap-4">
          {tab === 'account' && <AccountTab notificationSettings={notificationSettings} />}
          {tab !== 'account' && (isAdmin ? adminTabs[tab] : refusal)}
        </div>
      </Page>
    </div>
  );
}
