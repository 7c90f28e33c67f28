import { useQuery } from '@tanstack/react-query';
import { Clock, LockKeyhole, ReceiptText, UsersRound, Wallet } from 'lucide-react';
import { useState } from 'react';
import { isFinished, type Month } from '#contract/days.ts';
import type { Statement } from '#contract/features/billing/endpoints.ts';
import { sumEuros } from '#contract/money.ts';
import { useAddressMonth } from '#web/lib/address-bar.ts';
import { useFormat } from '#web/lib/language.ts';
import { isStaff, useMe } from '#web/lib/session.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { MonthStepper } from '#web/ui/month-stepper.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { StatTiles } from '#web/ui/stat-tiles.tsx';
import { EmptyState, Loaded, Skeleton } from '#web/ui/states.tsx';
import { api, pathOf } from './api.ts';
import { ClosingDialog, HeldBackNotices } from './closing-dialog.tsx';
import { useText } from './messages/index.ts';
import { StatementCard } from './statement-card.tsx';

function Summary({ statements }: { statements?: Statement[] }) {
  const [text, format] = [useText().stats, useFormat()];
  const revenue = statements && format.money(sumEuros(statements.map(({ total }) => total)));
  const unpaid = statements?.filter(({ total, paid }) => total > 0 && !paid).length;
  return (
    <StatTiles
      leadWithFirst
      stats={[
        { label: text.revenue, value: revenue, icon: Wallet, pastel: 'mint' },
        { label: text.families, value: statements?.length, icon: UsersRound, pastel: 'sky' },
        { label: text.unpaid, value: unpaid, icon: Clock, pastel: 'butter' },
      ]}
    />
  );
}

function Statements({ month, statements }: { month: Month; statements: Statement[] }) {
  const [text, me] = [useText(), useMe()];
  if (statements.length === 0) {
    const toPlanning = <ButtonLink to={`/dashboard?month=${month}`}>{text.empty.action}</ButtonLink>;
    return (
      <EmptyState icon={ReceiptText} title={text.empty.title} text={text.empty.text} action={toPlanning} />
    );
  }
  return (
    <>
      {!isFinished(month, me.today) && <Notice>{text.inProgress}</Notice>}
      <div className="grid gap-4 md:grid-cols-2">
        {statements.map((statement) => (
          <StatementCard key={statement.id} statement={statement} />
        ))}
      </div>
    </>
  );
}

export default function PaymentsPage() {
  const [text, me] = [useText(), useMe()];
  const [month, setMonth] = useAddressMonth();
  const [isClosing, setClosing] = useState(false);
  // Always fetched afresh: these are the figures that an admin is about to freeze.
  const statements = useQuery({
    ...api.query('GET /api/payment-history/{year}/{month}', pathOf(month)),
    staleTime: 0,
  });
  const { data: review } = useQuery({
    ...api.query('GET /api/payment-history/{year}/{month}/review', pathOf(month)),
    staleTime: 0,
    enabled: me.isAdmin,
  });

  const closeButton = review?.finished && review.ready.count > 0 && (
    <Button variant="primary" icon={LockKeyhole} className="max-sm:grow" onClick={() => setClosing(true)}>
      {text.closing.open}
    </Button>
  );

  return (
    <Page title={text.title} subtitle={text.subtitles[isStaff(me) ? 'staff' : 'parent']}>
      <div className="-my-2 flex flex-wrap items-center justify-between gap-2">
        <div className="-ml-3">
          <MonthStepper month={month} today={me.today} onChange={setMonth} />
        </div>
        {closeButton}
      </div>
      {me.isAdmin && <Summary statements={statements.data} />}
      {review && <HeldBackNotices heldBack={review.heldBack} />}
      <Loaded query={statements} skeleton={<Skeleton className="h-44" count={2} />}>
        {(loaded) => <Statements month={month} statements={loaded} />}
      </Loaded>
      {isClosing && review && (
        <ClosingDialog month={month} review={review} onClose={() => setClosing(false)} />
      )}
    </Page>
  );
}
