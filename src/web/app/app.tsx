import { QueryClientProvider } from '@tanstack/react-query';
import { Suspense } from 'react';
import { BrowserRouter } from 'react-router';
import { queryClient } from '#web/lib/queries.ts';
import { Toasts } from '#web/ui/toasts.tsx';
import { CrashBoundary } from './crash-boundary.tsx';
import { AppRoutes } from './routes.tsx';
import { Splash } from './splash.tsx';

export function App() {
  return (
    <QueryClientProvider client={queryClient}>
      <Toasts />
      {/* Without transitions, a field whose value lives in the address keeps up with typing. */}
      <BrowserRouter useTransitions={false}>
        <CrashBoundary>
          <Suspense fallback={<Splash />}>
            <AppRoutes />
          </Suspense>
        </CrashBoundary>
      </BrowserRouter>
    </QueryClientProvider>
  );
}
