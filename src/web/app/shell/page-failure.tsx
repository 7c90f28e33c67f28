import { useQuery } from '@tanstack/react-query';
import { Sun, WifiOff } from 'lucide-react';
import { useEffect } from 'react';
import { useMatch } from 'react-router';
import type * as system from '#contract/features/hosting/system/endpoints.ts';
import { client } from '#web/lib/api.ts';
import { isStaff } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Skeleton } from '#web/ui/states.tsx';
import { Crash } from '../crash-boundary.tsx';
import { useText } from '../messages/index.ts';

const api = client<typeof system>();
const retryMilliseconds = 3000;

/** Until it reloads, a browser does not ask again for code that it failed to fetch, even on a later visit. */
let hasMissedCode = false;

function NeedsNetwork() {
  const { offline } = useText();
  const me = useMe();
  const isOnToday = useMatch('/aujourdhui');
  const toToday = isStaff(me) && !isOnToday && (
    <ButtonLink to="/aujourdhui" variant="primary" icon={Sun}>
      {offline.today}
    </ButtonLink>
  );
  return (
    <div role="alert" className="mx-auto max-w-xl pt-12">
      <h1 className="sr-only">{offline.title}</h1>
      <EmptyState icon={WifiOff} title={offline.title} text={offline.text} action={toToday} />
    </div>
  );
}

/** Without a network it offers no reload, which would swap the application for the browser's error page. */
export function PageFailure() {
  const { isSuccess, errorUpdateCount } = useQuery({
    ...api.query('GET /api/health'),
    gcTime: 0,
    retry: false,
    refetchInterval: ({ state }) => state.status !== 'success' && retryMilliseconds,
  });
  const wasOffline = errorUpdateCount > 0;
  useEffect(() => {
    if (wasOffline) hasMissedCode = true;
    if (hasMissedCode && isSuccess) location.reload();
  }, [wasOffline, isSuccess]);

  if (wasOffline) return <NeedsNetwork />;
  return isSuccess && !hasMissedCode ? <Crash /> : <Skeleton className="h-96" />;
}
