import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { ApiError } from './api.ts';
import { forgetKept, keep, kept } from './kept.ts';
import { isStaff } from './pages.ts';
import { meQuery } from './session.ts';
import { forgetPrivate } from './storage.ts';
import { useLater } from './use-later.ts';

/** Who is signed in. When the server does not answer, the day's screen opens for the staff member who last was. */
export function useSignedIn() {
  const { data, error, refetch, failureCount, errorUpdateCount } = useQuery(meQuery);
  const isSignedOut = error instanceof ApiError && error.status === 401;
  const [last] = useState(() => (location.pathname.startsWith('/aujourdhui') ? kept('me') : undefined));
  const [isSlow, setSlow] = useState(false);
  useLater(!data && last !== undefined, 2000, () => setSlow(true));
  const isUnanswered = isSlow || failureCount + errorUpdateCount > 0;
  const me = data ?? (isUnanswered ? last : undefined);

  useEffect(() => {
    if (isSignedOut) forgetPrivate();
    else if (data && kept('me')?.id !== data.id) forgetKept();
    if (isSignedOut || !me || !isStaff(me)) return;
    keep('me', me);
    // Entries go out from whichever page is open.
    import('./outbox.ts').then(({ openOutbox }) => openOutbox(me.id)).catch(() => {});
  }, [data, me, isSignedOut]);

  return { me, error, refetch };
}
