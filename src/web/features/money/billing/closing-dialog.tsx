import { Link } from 'react-router';
import type { Month } from '#contract/days.ts';
import type { MonthReview } from '#contract/features/money/billing/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api, pathOf } from './api.ts';
import { useText } from './messages/index.ts';
import { HeldBackNotices, MissingDepartures, UnconfirmedFigures, UnknownIncomes } from './review-notices.tsx';
import { StaleLines } from './stale-lines.tsx';

export function ClosingDialog({
  month,
  review,
  onClose,
}: {
  month: Month;
  review: MonthReview;
  onClose: () => void;
}) {
  const { closing: text, stale } = useText();
  const format = useFormat();

  async function close(): Promise<void> {
    const { issued } = await api.call('POST /api/payment-history/{year}/{month}/close', pathOf(month));
    toast(text.done(issued.length));
  }

  return (
    <ConfirmDialog
      title={text.title(format.month(month))}
      submitLabel={text.confirm}
      width="regular"
      onConfirm={close}
      onClose={onClose}
    >
      <div>
        <p className="text-lg font-semibold">
          {text.summary(review.ready.count, format.money(review.ready.total))}
        </p>
        <p className="mt-1 text-quiet">{text.frozen}</p>
      </div>
      <MissingDepartures {...review} />
      <Notice>{review.sendsMail ? text.byMail : text.noMail}</Notice>
      {review.sendsMail && review.payersWithoutEmail.length > 0 && (
        <Notice tone="warn">{text.payersWithoutEmail(format.list(review.payersWithoutEmail))}</Notice>
      )}
      <UnconfirmedFigures month={month} review={review} />
      <UnknownIncomes {...review} />
      {review.stale.length > 0 && (
        <section aria-label={stale.title} className="flex flex-col gap-2">
          <Notice tone="warn">
            {stale.count(review.stale.length)}{' '}
            <Link to="/payment-history?view=stale" className="link">
              {stale.see}
            </Link>
          </Notice>
          <StaleLines invoices={review.stale} />
        </section>
      )}
      {review.unusual.map(({ recordId, name, total, previous }) => (
        <Notice key={recordId} tone="warn">
          {text.unusual(name, format.money(total), format.money(previous))}
        </Notice>
      ))}
      {review.payersWithoutAddress.length > 0 && (
        <Notice tone="warn">{text.payersWithoutAddress(format.list(review.payersWithoutAddress))}</Notice>
      )}
      <HeldBackNotices heldBack={review.heldBack} />
    </ConfirmDialog>
  );
}
