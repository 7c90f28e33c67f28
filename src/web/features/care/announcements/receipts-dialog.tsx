import { useQuery } from '@tanstack/react-query';
import { isAwaited } from '#contract/features/care/announcements/rules.ts';
import { useAction } from '#web/ui/use-action.ts';
import { toast } from '#web/ui/toasts.tsx';
import { follows } from '#web/lib/live.ts';
import { api } from './api.ts';
import { Loaded } from '#web/ui/states.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { Button } from '#web/ui/button.tsx';
import { BellRing } from 'lucide-react';
import { Badge } from '#web/ui/badge.tsx';
import { useText } from './messages/index.ts';
import type { Receipt, Announcement } from '#contract/features/care/announcements/endpoints.ts';

function Standing({ reply, readAt, hasAccess }: Receipt) {
  const text = useText();
  if (reply) return <Badge tone={reply === 'not_coming' ? 'neutral' : 'good'}>{text.replies[reply]}</Badge>;
  if (readAt) return <Badge tone="info">{text.read}</Badge>;
  return <Badge tone="warn">{hasAccess ? text.unread : text.noAccess}</Badge>;
}

export function ReceiptsDialog({
  announcement: { id, title, asks },
  onClose,
}: {
  announcement: Announcement;
  onClose: () => void;
}) {
  const text = useText();
  const query = useQuery({
    ...api.query('GET /api/announcements/{id}/receipts', { id }),
    meta: follows('messages'),
    staleTime: 0,
  });
  const reminding = useAction(async () =>
    toast(text.reminded((await api.call('POST /api/announcements/{id}/remind', { id })).reminded)),
  );
  const canRemind = query.data?.some((receipt) => isAwaited(receipt, asks));
  const footer = canRemind && (
    <Button variant="primary" icon={BellRing} busy={reminding.busy} onClick={() => reminding.run()}>
      {text.remind}
    </Button>
  );
  return (
    <Dialog title={text.receipts} subtitle={title} footer={footer} onClose={onClose}>
      <Loaded query={query}>
        {(receipts) => (
          <ul className="divide-y">
            {receipts.map((receipt) => (
              <li key={receipt.id} className="flex items-center justify-between gap-3 py-2">
                <div className="min-w-0 leading-tight">
                  <p className="font-semibold">{receipt.name}</p>
                  <p className="text-sm text-quiet">{receipt.children.join(', ')}</p>
                </div>
                <span className="shrink-0">
                  <Standing {...receipt} />
                </span>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Dialog>
  );
}
