import { knowsFamilies } from '#web/lib/pages.ts';
import { useQuery } from '@tanstack/react-query';
import { LockKeyhole, ReceiptText, RotateCw, UserRoundSearch } from 'lucide-react';
import { useState } from 'react';
import { isFinished, type Month } from '#contract/days.ts';
import type { Statement } from '#contract/features/money/billing/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { useAddressMonth, useAddressValue } from '#web/lib/address-bar.ts';
import { ApiError, messageOf } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { useLayout } from '#web/ui/layout-switch.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { api, pathOf, statementsQuery } from './api.ts';
import { LateNotice } from './balances.tsx';
import { ClosingDialog } from './closing-dialog.tsx';
import { Delivery } from './delivery.tsx';
import type { Tell } from './info-dialog.tsx';
import { useText } from './messages/index.ts';
import {
  HeldBackNotices,
  MissingDepartures,
  SharedDays,
  UnconfirmedFigures,
  UnknownIncomes,
} from './review-notices.tsx';
import { StaleNotice } from './stale.tsx';
import { StatementCard } from './statement-card.tsx';
import { StatementTable } from './statement-table.tsx';
import { Summary } from './summary.tsx';
import { Exports, MonthSelectors, ParentFilter } from './toolbar.tsx';

interface CardsProps {
  month: Month;
  statements: Statement[];
  /** Given while a parent is chosen. */
  showAll?: () => void;
  tell: Tell;
}

function Cards({ month, statements, showAll, tell }: CardsProps) {
  const { empty, noMatch } = useText();
  if (statements.length === 0 && showAll) {
    return (
      <EmptyState
        icon={UserRoundSearch}
        title={noMatch.title}
        action={<Button onClick={showAll}>{noMatch.action}</Button>}
      />
    );
  }
  if (statements.length === 0) {
    const toPlanning = <ButtonLink to={`/dashboard?month=${month}`}>{empty.action}</ButtonLink>;
    return <EmptyState icon={ReceiptText} title={empty.title} text={empty.text} action={toPlanning} />;
  }
  return (
    <div className="grid gap-4 md:grid-cols-2 print:grid-cols-2 print:gap-2">
      {statements.map((statement) => (
        <StatementCard key={statement.id} statement={statement} tell={tell} />
      ))}
    </div>
  );
}

function LoadFailure({ error, onRetry }: { error: Error; onRetry: () => void }) {
  const text = useText().errors;
  const received = error instanceof ApiError ? error.received : undefined;
  return (
    <Notice
      tone="bad"
      action={
        <Button icon={RotateCw} onClick={onRetry}>
          {text.retry}
        </Button>
      }
    >
      <strong>{text.load(received?.status ?? '')}</strong> {received?.foreignBody || messageOf(error)}
    </Notice>
  );
}

export function MonthView({ tell }: { tell: Tell }) {
  const text = useText();
  const format = useFormat();
  const me = useMe();
  const [month, setMonth] = useAddressMonth();
  const [parentId, setParentId] = useAddressValue('parent');
  const [isClosing, setClosing] = useState(false);
  const query = useQuery(statementsQuery(month));
  const { data: review } = useQuery({
    ...api.query('GET /api/payment-history/{year}/{month}/review', pathOf(month)),
    staleTime: 0,
    enabled: me.managesMoney,
  });
  const statements = query.data ?? [];
  const chosen = (all: Statement[]) => all.filter(({ parent }) => !parentId || parent.id === parentId);
  const { isTable, toggle } = useLayout(chosen(statements).length);
  const exports = statements.length > 0 && <Exports {...{ month, statements, parentId, tell }} />;

  return (
    <>
      <div className="flex flex-wrap items-center gap-2 print:hidden">
        <MonthSelectors month={month} onChange={setMonth} />
        {knowsFamilies(me) && (
          <ParentFilter statements={statements} parentId={parentId} onChange={setParentId} />
        )}
        {review?.finished && review.ready.count > 0 && (
          <Button
            variant="primary"
            icon={LockKeyhole}
            className="max-sm:w-full sm:ml-auto"
            onClick={() => setClosing(true)}
          >
            {text.closing.open}
          </Button>
        )}
      </div>
      <h2 aria-live="polite" className="sr-only text-xl font-bold print:not-sr-only">
        {capitalise(format.month(month))}
      </h2>
      {query.error && <LoadFailure error={query.error} onRetry={() => void query.refetch()} />}
      {(query.data || !query.error) && (
        <>
          <Summary statements={query.data && chosen(query.data)} />
          <div className="flex flex-col gap-2 empty:hidden print:hidden">
            {me.managesMoney && <LateNotice />}
            {me.managesMoney && <StaleNotice month={month} />}
            {review && <SharedDays {...review} />}
            {review?.finished && review.ready.count > 0 && (
              <UnconfirmedFigures month={month} review={review} />
            )}
            {review && <MissingDepartures {...review} />}
            {review && <UnknownIncomes {...review} />}
            {review && <HeldBackNotices heldBack={review.heldBack} />}
            {me.managesMoney && statements.some(({ documents }) => documents) && <Delivery month={month} />}
            {statements.length > 0 && !isFinished(month, me.today) && <Notice>{text.inProgress}</Notice>}
          </div>
          <Loaded query={query} skeleton={<Skeleton className="h-44" count={2} />}>
            {(loaded) =>
              review?.isBilledElsewhere ? (
                <EmptyState
                  icon={ReceiptText}
                  title={text.elsewhere.title}
                  action={<ButtonLink to="/takeover">{text.elsewhere.action}</ButtonLink>}
                />
              ) : (
                <div className="flex flex-col gap-2">
                  {me.managesMoney && (
                    <div className="flex flex-wrap items-center justify-between gap-2 empty:hidden">
                      {exports}
                      {toggle}
                    </div>
                  )}
                  {me.managesMoney && isTable && chosen(loaded).length > 0 ? (
                    <StatementTable
                      label={`${text.title} ${month}`}
                      statements={chosen(loaded)}
                      tell={tell}
                    />
                  ) : (
                    <Cards
                      month={month}
                      statements={chosen(loaded)}
                      showAll={parentId ? () => setParentId('') : undefined}
                      tell={tell}
                    />
                  )}
                  {/* A family's card comes first: on a phone these buttons would push it out of sight. */}
                  {!me.managesMoney && exports}
                </div>
              )
            }
          </Loaded>
        </>
      )}
      {isClosing && review && (
        <ClosingDialog month={month} review={review} onClose={() => setClosing(false)} />
      )}
    </>
  );
}
