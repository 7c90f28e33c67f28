import { useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Plan } from '#contract/features/identity/centers/rules.ts';
import type { Offer } from '#contract/features/hosting/subscriptions/endpoints.ts';
import { planNames, type PaidPlan } from '#contract/features/hosting/subscriptions/rules.ts';
import { ApiError, messageOf } from '#web/lib/api.ts';
import { Button } from '#web/ui/button.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

function Hint({ children }: { children: ReactNode }) {
  return <p className="text-sm text-quiet">{children}</p>;
}

function Barred({ label, reason }: { label: string; reason: string }) {
  return (
    <>
      <Button disabled>{label}</Button>
      <Hint>{reason}</Hint>
    </>
  );
}

function GoTo({ address, children }: { address: string; children: ReactNode }) {
  return (
    <a
      href={address}
      className="flex min-h-11 items-center justify-center rounded-xl bg-brand px-4 py-2 text-[15px] font-semibold text-on-brand transition-colors hover:bg-brand/90"
    >
      {children}
    </a>
  );
}

/** A button that asks the server for one of Stripe's pages, and goes there. */
function ToStripe({ label, ask }: { label: string; ask: () => Promise<{ url: string }> }) {
  const text = useText().action;
  const [state, setState] = useState<{ isBusy?: boolean; error?: ApiError }>({});

  function go(): void {
    setState({ isBusy: true });
    ask().then(
      ({ url }) => {
        // Back may bring this page out of the browser's cache, just as it was left.
        addEventListener('pageshow', () => setState({}), { once: true });
        return location.assign(url);
      },
      (error: ApiError) => setState({ error }),
    );
  }

  const { error } = state;
  const fallbacks: Record<string, string> = { server_error: text.noSession, network: text.failed };
  const signIn = error?.status === 401 && (
    <a href="/login" className="link">
      {text.signIn}
    </a>
  );
  return (
    <>
      <Button variant="primary" busy={state.isBusy} onClick={go}>
        {label}
      </Button>
      {error && (
        <Notice tone="bad" action={signIn}>
          {error instanceof ApiError ? (fallbacks[error.answer.code] ?? error.message) : text.failed}
        </Notice>
      )}
    </>
  );
}

function PaidAction({ plan, offer: { payments, viewer } }: { plan: PaidPlan; offer: Offer }) {
  const { action: text, exemptions } = useText();
  const query = new URLSearchParams(location.search);
  const subscribeToken = query.get('subscribeToken');
  const email = query.get('prefillEmail');
  const label = text.choose(planNames[plan]);
  const purchase = { plan, mode: 'direct' } as const;

  if (viewer?.exemption && viewer.exemption !== 'demo' && viewer.isAdmin && !subscribeToken) {
    return <Barred label={label} reason={exemptions[viewer.exemption]} />;
  }
  if (!payments) return <Barred label={label} reason={text.unavailable} />;
  if (subscribeToken) {
    const ask = () =>
      api.call('POST /api/subscriptions/create-checkout-with-token', { ...purchase, subscribeToken });
    return (
      <>
        <ToStripe label={label} ask={ask} />
        {email && <Hint>{text.forAccount(email)}</Hint>}
      </>
    );
  }
  if (!viewer || viewer.exemption === 'demo') return <GoTo address={`/register?plan=${plan}`}>{label}</GoTo>;
  if (!viewer.isAdmin) return <Barred label={label} reason={text.adminsOnly} />;
  if (viewer.plan === plan) {
    return (
      <p className="flex min-h-11 items-center justify-center gap-2 rounded-xl bg-mint text-[15px] font-semibold text-good">
        <Check aria-hidden className="size-[18px]" />
        {text.current}
      </p>
    );
  }
  return viewer.isSubscribed ? (
    <ToStripe label={text.switchTo(planNames[plan])} ask={() => api.call('POST /api/subscriptions/portal')} />
  ) : (
    <ToStripe label={label} ask={() => api.call('POST /api/subscriptions/create-checkout', purchase)} />
  );
}

function TrialAction({ offer: { viewer } }: { offer: Offer }) {
  const text = useText().action;
  if (!viewer || viewer.exemption === 'demo') return <GoTo address="/register">{text.try}</GoTo>;
  return (
    <>
      <GoTo address="/dashboard">{text.openApp}</GoTo>
      <Hint>{text.signedIn}</Hint>
    </>
  );
}

/** The button of one card of the pricing page, for whoever is looking. It needs no router. */
export default function PlanAction({ plan }: { plan: Plan }) {
  const ui = useUiText();
  const { data: offer, error, refetch } = useQuery(api.query('GET /api/subscriptions/offer'));
  return (
    <div className="flex flex-col gap-2">
      {offer &&
        (plan === 'decouverte' ? <TrialAction offer={offer} /> : <PaidAction plan={plan} offer={offer} />)}
      {!offer && (
        <Button busy={!error} onClick={() => void refetch()}>
          {error ? ui.retry : ui.loading}
        </Button>
      )}
      {!offer && error && <Hint>{messageOf(error)}</Hint>}
    </div>
  );
}
