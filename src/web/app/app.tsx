import { QueryClientProvider } from '@tanstack/react-query';
import { Suspense, useEffect } from 'react';
import { BrowserRouter, useLocation } from 'react-router';
import { InvoiceWarning } from '#web/features/money/billing/invoice-warning.tsx';
import { CookieBanner } from '#web/features/hosting/site/cookies/cookie-banner.tsx';
import { SubscriptionOverlays } from '#web/features/hosting/subscriptions/overlays.tsx';
import { noteEntry } from '#web/lib/back-stop.ts';
import { queryClient } from '#web/lib/queries.ts';
import { Toasts } from '#web/ui/toasts.tsx';
import { CrashBoundary } from './crash-boundary.tsx';
import { AppRoutes } from './routes.tsx';
import { Splash } from './splash.tsx';

function BackStop() {
  const { key } = useLocation();
  useEffect(noteEntry, [key]);
  return null;
}

export function App() {
  return (
    <QueryClientProvider client={queryClient}>
      <Toasts />
      {/* Without transitions, a field whose value lives in the address keeps up with typing. */}
      <BrowserRouter useTransitions={false}>
        <BackStop />
        <CrashBoundary>
          <Suspense fallback={<Splash />}>
            <AppRoutes />
          </Suspense>
          <Suspense>
            <SubscriptionOverlays />
            <InvoiceWarning />
            <CookieBanner />
          </Suspense>
        </CrashBoundary>
      </BrowserRouter>
    </QueryClientProvider>
  );
}
