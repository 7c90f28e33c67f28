import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useLater } from '#web/lib/use-later.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { api, pollMilliseconds } from './api.ts';
import { useText } from './messages/index.ts';

const firstPollMilliseconds = 1500;

/** Tells of the reviews that came after the page opened, rather than moving the list under the pointer. */
export function ArrivalsBanner({ openedAt, onSee }: { openedAt: string; onSee: () => void }) {
  const { moderation: text } = useText();
  const [since, setSince] = useState(openedAt);
  const [enabled, setEnabled] = useState(false);
  useLater(true, firstPollMilliseconds, () => setEnabled(true));
  const { data } = useQuery({
    ...api.query('GET /api/reviews/pending-count', { since }),
    enabled,
    refetchInterval: pollMilliseconds,
  });
  if (!data?.pending) return null;

  const dismiss = () => setSince(data.checkedAt);
  const actions = (
    <div className="flex gap-2">
      <Button
        variant="primary"
        onClick={() => {
          dismiss();
          onSee();
        }}
      >
        {text.see}
      </Button>
      <Button onClick={dismiss}>{text.ignore}</Button>
    </div>
  );
  return <Notice action={actions}>{text.arrived(data.pending)}</Notice>;
}
