import { knowsFamilies } from '#web/lib/pages.ts';
import { FileBadge } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAddressChoice, useAddressValue } from '#web/lib/address-bar.ts';
import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Page } from '#web/ui/page.tsx';
import { AccountDialog } from './account-dialog.tsx';
import { Balances } from './balances.tsx';
import { InfoDialog } from './info-dialog.tsx';
import { useText } from './messages/index.ts';
import { MonthView } from './month-view.tsx';
import { OwnBalance } from './own-balance.tsx';
import { Stale } from './stale.tsx';
import { TrendChart } from './trend-chart.tsx';

const views = ['month', 'balances', 'stale'] as const;

export function PaymentsPage({ below }: { below?: ReactNode }) {
  const text = useText();
  const me = useMe();
  const [view, setView] = useAddressChoice('view', views);
  const [accountId, openAccount] = useAddressValue('account', { replace: true });
  const [message, tell] = useState<string>();
  const papers = (
    <ButtonLink to="/payment-history/documents" icon={FileBadge}>
      {me.managesMoney ? text.books : text.papers}
    </ButtonLink>
  );

  return (
    <Page
      title={text.title}
      subtitle={text.subtitles[knowsFamilies(me) ? 'staff' : 'parent']}
      actions={papers}
    >
      {me.managesMoney && (
        <nav aria-label={text.views.label} className="-mt-2 flex overflow-x-auto border-b print:hidden">
          {views.map((name) => (
            <button
              key={name}
              type="button"
              aria-current={name === view ? 'page' : undefined}
              onClick={() => setView(name)}
              className="min-h-11 border-b-2 border-transparent px-3 sm:px-4 font-semibold text-quiet hover:text-ink aria-[current]:border-brand aria-[current]:text-brand"
            >
              {text.views[name]}
            </button>
          ))}
        </nav>
      )}
      {!me.managesMoney && me.parentId && <OwnBalance payerId={me.parentId} tell={tell} />}
      {me.managesMoney && view === 'balances' && (
        <>
          <Balances tell={tell} />
          <TrendChart />
        </>
      )}
      {me.managesMoney && view === 'stale' && <Stale />}
      {(!me.managesMoney || view === 'month') && <MonthView tell={tell} />}
      {below}
      {accountId && <AccountDialog payerId={accountId} onClose={() => openAccount('')} />}
      {message && <InfoDialog message={message} onClose={() => tell(undefined)} />}
    </Page>
  );
}
