import { useQuery } from '@tanstack/react-query';
import { CreditCard } from 'lucide-react';
import { planPrices } from '#contract/features/identity/centers/rules.ts';
import type { PlanDetails } from '#contract/features/hosting/subscriptions/endpoints.ts';
import { planNames } from '#contract/features/hosting/subscriptions/rules.ts';
import { useFormat } from '#web/lib/language.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api, usePricingAddress } from './api.ts';
import { useText } from './messages/index.ts';
import { Usage } from './usage.tsx';

function useTerms({ exemption, hasExpired, trialEndsOn, subscription }: PlanDetails): string {
  const { plan: text, exemptions } = useText();
  const format = useFormat();
  if (exemption) return exemptions[exemption];
  if (hasExpired) return text.readOnly;
  if (trialEndsOn) return text.trialUntil(format.longDate(trialEndsOn));
  if (!subscription) return text.granted;
  const renewal = subscription.renewsOn && text.renews(format.longDate(subscription.renewsOn));
  return [text.price(planPrices[subscription.plan]), renewal].filter(Boolean).join(', ');
}

function Details({ details }: { details: PlanDetails }) {
  const text = useText();
  const format = useFormat();
  const pricing = usePricingAddress();
  const terms = useTerms(details);
  const { plan, exemption, hasExpired, subscription, hasPortal } = details;
  async function openPortal(): Promise<void> {
    const { url } = await api.call('POST /api/subscriptions/portal');
    location.assign(url);
  }
  const portal = useAction(openPortal, { readsOnly: true });
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 grow basis-64">
          <p className="flex items-center gap-3 text-2xl font-bold text-brand">
            {planNames[plan]}
            {hasExpired && <Badge tone="bad">{text.plan.expired}</Badge>}
          </p>
          <p className="text-[15px] text-quiet">{terms}</p>
        </div>
        <div className="flex flex-wrap gap-2 empty:hidden max-sm:w-full max-sm:*:grow">
          {hasPortal && (
            <Button icon={CreditCard} busy={portal.busy} onClick={() => portal.run()}>
              {subscription ? text.manage : text.plan.pastInvoices}
            </Button>
          )}
          {!exemption && !subscription && (
            <ButtonLink to={pricing} reloadDocument>
              {text.seePlans}
            </ButtonLink>
          )}
        </div>
      </div>
      {subscription?.isPastDue && <Notice tone="warn">{text.plan.pastDue}</Notice>}
      {subscription?.endsOn && <Notice>{text.plan.ends(format.longDate(subscription.endsOn))}</Notice>}
      <Usage {...details} />
    </>
  );
}

export function PlanSection() {
  const text = useText().plan;
  const query = useQuery(api.query('GET /api/subscriptions/current'));
  return (
    <Section title={text.title}>
      <Loaded query={query} skeleton={<Skeleton className="h-32" />}>
        {(details) => <Details details={details} />}
      </Loaded>
    </Section>
  );
}
