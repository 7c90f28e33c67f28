import { skipToken, useQuery } from '@tanstack/react-query';
import { LoaderCircle, RotateCw } from 'lucide-react';
import { planNames } from '#contract/features/hosting/subscriptions/rules.ts';
import { queryClient } from '#web/lib/queries.ts';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

async function complete(sessionId: string) {
  const answer = await api.call('POST /api/subscriptions/complete-checkout-session', { sessionId });
  // Everything but this very query, which would start again.
  void queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'checkout' });
  return answer;
}

function tidyAddress(): void {
  const address = new URL(location.href);
  for (const name of ['checkout', 'session_id']) address.searchParams.delete(name);
  history.replaceState(history.state, '', address);
}

/** What someone sees on coming back from the payment page. */
export default function CheckoutDialog({
  sessionId,
  onClose,
}: {
  sessionId: string | null;
  onClose: () => void;
}) {
  const text = useText().checkout;
  const ui = useUiText();
  const { data, isError, isFetching, refetch } = useQuery({
    queryKey: ['checkout', sessionId],
    queryFn: sessionId ? () => complete(sessionId) : skipToken,
    staleTime: 'static',
  });
  const hasFailed = isError && !isFetching;

  function close(): void {
    tidyAddress();
    onClose();
  }

  const footer = (
    <>
      {hasFailed && (
        <Button icon={RotateCw} onClick={() => void refetch()}>
          {ui.retry}
        </Button>
      )}
      <Button variant="primary" onClick={close}>
        {text.carryOn}
      </Button>
    </>
  );
  return (
    <Dialog title={text.title} width="narrow" onClose={close} footer={footer}>
      {isFetching && (
        <output className="flex min-h-12 items-center gap-3">
          <LoaderCircle aria-hidden className="size-5 animate-spin text-brand" />
          {text.loading}
        </output>
      )}
      {hasFailed && (
        <>
          <Notice tone="bad">{text.failed}</Notice>
          <p className="text-[15px] text-quiet">{text.reassurance}</p>
        </>
      )}
      {data && <Notice tone="good">{text.active(planNames[data.plan])}</Notice>}
      {!sessionId && <Notice tone="good">{text.thanks}</Notice>}
    </Dialog>
  );
}
