import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { MessageSquareQuote } from 'lucide-react';
import { useState } from 'react';
import type { Review } from '#contract/features/hosting/reviews/endpoints.ts';
import {
  moderationPageSize,
  reviewStatuses,
  type ReviewStatus,
} from '#contract/features/hosting/reviews/rules.ts';
import { useAddressChoice, useAddressValue } from '#web/lib/address-bar.ts';
import { refresh } from '#web/lib/queries.ts';
import { useMe } from '#web/lib/session.ts';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Page } from '#web/ui/page.tsx';
import { Pager } from '#web/ui/pager.tsx';
import { ReservedPage } from '#web/ui/reserved-page.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api } from './api.ts';
import { ArrivalsBanner } from './arrivals-banner.tsx';
import { useText } from './messages/index.ts';
import { ReviewCard } from './review-card.tsx';

function DeletionDialog({ review, onClose }: { review: Review; onClose: () => void }) {
  const { moderation: text } = useText();
  const ui = useUiText();
  async function remove(): Promise<void> {
    await api.call('DELETE /api/reviews/{id}', { id: review.id });
    toast(text.deleted);
  }
  return (
    <ConfirmDialog
      isDangerous
      title={text.confirmDeletion}
      submitLabel={ui.delete}
      failure={text.deletionFailed}
      onConfirm={remove}
      onClose={onClose}
    >
      <blockquote className="line-clamp-4 border-l-4 pl-3 text-quiet empty:hidden">
        {review.content}
      </blockquote>
      <p>{text.deletionIsFinal}</p>
    </ConfirmDialog>
  );
}

function Moderation() {
  const { moderation: text } = useText();
  const [status, setStatus] = useAddressChoice('status', reviewStatuses);
  const [askedPage, setPage] = useAddressValue('page');
  const [, resetPage] = useAddressValue('page', { replace: true });
  const [doomed, setDoomed] = useState<Review>();
  const query = useQuery({
    ...api.query('GET /api/reviews/admin', {
      status,
      limit: moderationPageSize,
      page: /^[1-9]\d{0,4}$/.test(askedPage) ? Number(askedPage) : 1,
    }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  function show(next: ReviewStatus): void {
    setStatus(next);
    resetPage('');
  }
  function seeArrivals(): void {
    show('pending');
    void refresh();
  }
  const options = reviewStatuses.map((value) => ({ value, label: text.statuses[value] }));

  return (
    <Page title={text.title} subtitle={text.note}>
      {query.data && <ArrivalsBanner openedAt={query.data.checkedAt} onSee={seeArrivals} />}
      <div className="flex flex-wrap items-center justify-between gap-2">
        <RadioChips label={text.filter} hideLabel options={options} value={status} onChange={show} />
        <output className="text-quiet">{query.data && text.total(query.data.totalCount)}</output>
      </div>
      <Loaded query={query} skeleton={<Skeleton className="h-32" count={3} />}>
        {({ reviews, totalCount, page }) => (
          <div className="flex flex-col gap-3">
            {totalCount === 0 && (
              <EmptyState icon={MessageSquareQuote} title={text.empty[status]} text={text.emptyText} />
            )}
            {reviews.map((review) => (
              <ReviewCard key={review.id} review={review} onDelete={() => setDoomed(review)} />
            ))}
            <Pager
              page={page}
              count={Math.ceil(totalCount / moderationPageSize)}
              words={text.pager}
              onTurn={(next) => setPage(next === 1 ? '' : String(next))}
            />
          </div>
        )}
      </Loaded>
      {doomed && <DeletionDialog review={doomed} onClose={() => setDoomed(undefined)} />}
    </Page>
  );
}

export default function ModerationPage() {
  const { moderation: text } = useText();
  const me = useMe();
  if (me.role === 'super-admin') return <Moderation />;
  return <ReservedPage title={text.title} reason={text.note} />;
}
