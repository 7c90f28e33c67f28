import { Check, Clock, EyeOff, Trash2 } from 'lucide-react';
import type { Review } from '#contract/features/hosting/reviews/endpoints.ts';
import { messageOf } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { toast, toastError } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';
import { Stars } from './stars.tsx';

export function ReviewCard({ review, onDelete }: { review: Review; onDelete: () => void }) {
  const { moderation: text, anonymous } = useText();
  const ui = useUiText();
  const format = useFormat();
  const me = useMe();
  const { id, approved, rating } = review;
  const author = review.authorName ?? anonymous;
  const toggle = useAction(() =>
    api.call('PATCH /api/reviews/{id}', { id, approved: !approved }).then(
      () => toast(approved ? text.rejected : text.approved),
      (error) => toastError(`${text.changeFailed} ${messageOf(error)}`),
    ),
  );

  return (
    <article aria-label={author} className="card flex gap-x-8 gap-y-3 p-4 max-md:flex-col sm:px-6">
      <div className="flex min-w-0 grow flex-col gap-2">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <h2 className="min-w-0 font-bold">{author}</h2>
          <Badge tone={approved ? 'good' : 'warn'} icon={approved ? Check : Clock}>
            {approved ? text.published : text.statuses.pending}
          </Badge>
        </div>
        <p className="flex flex-wrap items-center gap-x-2 text-sm text-quiet">
          <Stars rating={rating} />
          <span aria-hidden className="font-semibold text-ink">{`${rating}/5`}</span>
          <time dateTime={review.createdAt}>{format.instant(review.createdAt, me.center.timeZone)}</time>
        </p>
        <p className="whitespace-pre-line empty:hidden">{review.content}</p>
      </div>
      <div className="flex shrink-0 items-start gap-2 max-md:*:grow">
        <Button
          icon={approved ? EyeOff : Check}
          busy={toggle.busy}
          className="min-w-34"
          onClick={() => toggle.run()}
        >
          {approved ? text.reject : text.approve}
        </Button>
        <Button variant="dangerQuiet" icon={Trash2} onClick={onDelete}>
          {ui.delete}
        </Button>
      </div>
    </article>
  );
}
