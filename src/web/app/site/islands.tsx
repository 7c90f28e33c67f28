import { QueryClientProvider } from '@tanstack/react-query';
import { Component, StrictMode, Suspense, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { languageCookie } from '#contract/site.ts';
import { takeWelcome, Welcome } from '#web/features/identity/accounts/welcome.tsx';
import { CookieBanner } from '#web/features/hosting/site/cookies/cookie-banner.tsx';
import type { IslandName } from '#web/features/hosting/site/island.tsx';
import { SubscriptionOverlays } from '#web/features/hosting/subscriptions/overlays.tsx';
import { cataloguesLoaded, chosenLanguage, currentLanguage } from '#web/lib/language.ts';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { queryClient } from '#web/lib/queries.ts';
import { keepCookieForAYear, remember } from '#web/lib/storage.ts';
import { Toasts } from '#web/ui/toasts.tsx';

const CookieChoice = lazyWithTexts(() => import('#web/features/hosting/site/cookies/cookie-choice.tsx'));
const Counters = lazyWithTexts(() => import('#web/features/hosting/site/counters/live-counters.tsx'));
const PlanAction = lazyWithTexts(() => import('#web/features/hosting/subscriptions/plan-action.tsx'));
const Reviews = lazyWithTexts(() => import('#web/features/hosting/reviews/public-reviews.tsx'));

const islands: Record<IslandName, ReactNode> = {
  cookies: <CookieChoice />,
  counters: <Counters />,
  reviews: <Reviews />,
  'plan-decouverte': <PlanAction plan="decouverte" />,
  'plan-essentiel': <PlanAction plan="essentiel" />,
  'plan-pro': <PlanAction plan="pro" />,
};

/** An island that fails leaves its plain version on the page, and the other islands alone. */
class Isolated extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };
  static getDerivedStateFromError = () => ({ hasFailed: true });
  override render() {
    return !this.state.hasFailed && <Suspense>{this.props.children}</Suspense>;
  }
}

/** Stores the language that a link chose, and lets an island's link open the application in this page's. */
function carryLanguage(): void {
  const chosen = chosenLanguage();
  if (chosen) remember(languageCookie, chosen);
  addEventListener('click', ({ target }) => {
    const isIslandLink = target instanceof Element && target.closest('[data-island] a, dialog a');
    if (isIslandLink && currentLanguage() !== (chosen ?? 'fr'))
      keepCookieForAYear(languageCookie, currentLanguage());
  });
}

export async function mountIslands(): Promise<void> {
  carryLanguage();
  const root = document.querySelector('#overlays');
  if (!root) return;
  const portals = Object.entries(islands).map(([name, island]) => {
    const host = document.querySelector(`[data-island="${name}"]`);
    return host && <Isolated key={name}>{createPortal(island, host)}</Isolated>;
  });
  const isNewcomer = takeWelcome();
  await cataloguesLoaded();
  createRoot(root).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <Toasts />
        <BrowserRouter>
          {portals}
          <Isolated>
            <SubscriptionOverlays />
          </Isolated>
          <Isolated>{isNewcomer && <Welcome />}</Isolated>
          <Isolated>
            <CookieBanner />
          </Isolated>
        </BrowserRouter>
      </QueryClientProvider>
    </StrictMode>,
  );
}
