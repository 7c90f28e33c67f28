import { useQuery } from '@tanstack/react-query';
import { api, pollMilliseconds } from './api.ts';
import { useText } from './messages/index.ts';

export default function PendingReviewsBadge() {
  const text = useText();
  const { data } = useQuery({
    ...api.query('GET /api/reviews/pending-count'),
    refetchInterval: pollMilliseconds,
  });
  if (!data?.pending) return null;
  return (
    <span className="ml-auto grid h-5 min-w-5 place-items-center rounded-full bg-accent px-1.5 text-xs font-bold text-on-brand tabular-nums">
      {data.pending > 99 ? '99+' : data.pending}
      <span className="sr-only"> {text.waiting}</span>
    </span>
  );
}
