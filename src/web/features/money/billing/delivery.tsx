import { useQuery } from '@tanstack/react-query';
import { MailCheck } from 'lucide-react';
import type { Month } from '#contract/days.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { api, pathOf } from './api.ts';
import { useText } from './messages/index.ts';

/** Follows the jobs that draw and mail a month's PDFs. They go on whether or not this page stays open. */
export function Delivery({ month }: { month: Month }) {
  const text = useText().delivery;
  const { data } = useQuery({
    ...api.query('GET /api/payment-history/{year}/{month}/delivery', pathOf(month)),
    refetchInterval: ({ state }) => (state.data?.sendsMail && state.data.pending > 0 ? 1500 : false),
  });
  if (!data?.sendsMail) return null;
  const { sent, pending, failed } = data;
  const all = sent + pending + failed;

  if (pending > 0) {
    return (
      <Notice
        action={<progress aria-label={text.label} value={sent} max={all} className="w-48 accent-brand" />}
      >
        {text.sending(sent, all)}
      </Notice>
    );
  }
  if (failed > 0) {
    return (
      <Notice tone="warn" action={<ButtonLink to="/admin/emaillogs">{text.log}</ButtonLink>}>
        {text.failed(failed)}
      </Notice>
    );
  }
  return (
    sent > 0 && (
      <output className="flex items-center gap-2 text-sm text-quiet">
        <MailCheck aria-hidden className="size-4 text-good" />
        {text.done(sent)}
      </output>
    )
  );
}
