import { Link } from 'react-router';
import type { Month } from '#contract/days.ts';
import type { HeldBack, MonthReview } from '#contract/features/billing/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { refresh } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api, pathOf } from './api.ts';
import { useText } from './messages/index.ts';

export function HeldBackNotices({ heldBack }: { heldBack: HeldBack[] }) {
  const [text, format] = [useText(), useFormat()];
  return heldBack.map(({ reason, name, amount, childId, recordId }) => (
    <Notice key={childId ?? recordId} tone="warn">
      {text.heldBack[reason](name, format.money(amount))}
    </Notice>
  ));
}

export function MissingDepartures({ missingDepartures }: MonthReview) {
  const [text, format] = [useText().departures, useFormat()];
  if (missingDepartures.length === 0) return null;
  return (
    <Notice tone="warn">
      <strong>{text.title(missingDepartures.length)}</strong> {text.hint}{' '}
      <Link to="/aujourdhui" className="link">
        {text.complete}
      </Link>
      <ul className="mt-1 list-disc pl-5">
        {missingDepartures.map(({ childId, childName, date, arrivedAt }) => (
          <li key={`${childId} ${date}`}>{text.stay(childName, format.day(date), arrivedAt)}</li>
        ))}
      </ul>
    </Notice>
  );
}

export function UnknownIncomes({ childrenWithoutIncome }: MonthReview) {
  const [text, format] = [useText().closing, useFormat()];
  if (childrenWithoutIncome.length === 0) return null;
  return (
    <Notice tone="warn">
      {text.withoutIncome(format.list(childrenWithoutIncome))}{' '}
      <Link to="/contracts/psu" className="link">
        {text.complete}
      </Link>
    </Notice>
  );
}

export function ClosingDialog({
  month,
  review,
  onClose,
}: {
  month: Month;
  review: MonthReview;
  onClose: () => void;
}) {
  const [text, format] = [useText().closing, useFormat()];

  async function close(): Promise<void> {
    const { issued } = await api.call('POST /api/payment-history/{year}/{month}/close', pathOf(month));
    await refresh();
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
      {review.warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {text.warnings[warning]}{' '}
          <Link
            to={warning === 'missing_psu_scale' ? '/contracts/psu' : '/settings?tab=center'}
            className="link"
          >
            {text.complete}
          </Link>
        </Notice>
      ))}
      <UnknownIncomes {...review} />
      {review.usesDefaultRate && (
        <Notice tone="warn">
          {text.defaultRate}{' '}
          <Link to="/settings?tab=center" className="link">
            {text.complete}
          </Link>
        </Notice>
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
