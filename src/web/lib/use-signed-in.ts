import { centerParameter } from '#contract/endpoint.ts';
import { showCenter, shownCenter, askingIn, noteInUse } from './center.ts';
import type { Me } from '#contract/features/identity/accounts/endpoints.ts';
import type * as accounts from '#contract/features/identity/accounts/endpoints.ts';
import type * as memberships from '#contract/features/identity/memberships/endpoints.ts';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { ApiError, client } from './api.ts';
import { forgetKept, keep, kept, noteOpened, openedCenters } from './kept.ts';
import { isStaff } from './pages.ts';
import { meQuery } from './session.ts';
import { forgetPrivate, rememberPrivate } from './storage.ts';
import { useLater } from './use-later.ts';

const api = client<typeof accounts & typeof memberships>();

const hasStatus = (error: unknown, status: number) => error instanceof ApiError && error.status === status;

const enter = (id: string) => api.call('POST /api/user/centers/{id}/enter', { id });

/** Signed out of one centre, a device may still be signed in to another, which must not hide behind the sign-in page. */
async function enterAnyOpened(): Promise<Me | undefined> {
  for (const id of Object.keys(openedCenters()).filter((it) => it !== shownCenter())) {
    const me = await askingIn(id, () => enter(id)).catch(() => undefined);
    if (me) return me;
  }
  return undefined;
}

function reopenIn(id: string | undefined): Promise<never> {
  const url = new URL(location.href);
  url.searchParams.delete(centerParameter);
  rememberPrivate('center', id ?? '');
  showCenter(id);
  history.replaceState(null, '', url);
  location.reload();
  return new Promise(() => {});
}

/** The tab may name a centre that this device has yet to enter, or one that is not its user's. */
async function readMe(): Promise<Me> {
  const id = shownCenter();
  try {
    return await api.call('GET /api/user/me').catch((error: unknown) => {
      if (!id || !hasStatus(error, 401)) throw error;
      return askingIn(undefined, () => enter(id));
    });
  } catch (error) {
    if (id && hasStatus(error, 404)) return reopenIn(undefined);
    const other = hasStatus(error, 401) && (await enterAnyOpened());
    if (other) return reopenIn(other.centerId);
    throw error;
  }
}

/** Who is signed in. When the server does not answer, the day's screen opens for the staff member who last was. */
export function useSignedIn() {
  const { data, error, refetch, failureCount, errorUpdateCount } = useQuery({ ...meQuery, queryFn: readMe });
  const isSignedOut = hasStatus(error, 401);
  const [last] = useState(() => (location.pathname.startsWith('/aujourdhui') ? kept('me') : undefined));
  const [isSlow, setSlow] = useState(false);
  useLater(!data && last !== undefined, 2000, () => setSlow(true));
  const isUnanswered = isSlow || failureCount + errorUpdateCount > 0;
  const me = data ?? (isUnanswered ? last : undefined);
  // Set before any page makes a request. A kept user's centre counts too, so that the server answers for that centre.
  const centerId = (data ?? last)?.centerId;
  if (centerId) showCenter(centerId);

  useEffect(() => {
    if (isSignedOut) forgetPrivate();
    else if (data && kept('me')?.id !== data.id) forgetKept();
    if (isSignedOut || !me) return;
    noteOpened(me);
    if (isStaff(me)) keep('me', me);
    // Entries and messages go out from whichever page is open.
    import('./outbox.ts').then(({ openOutbox }) => openOutbox(me.id)).catch(() => {});
  }, [data, me, isSignedOut]);

  useEffect(() => {
    if (!centerId) return undefined;
    noteInUse();
    addEventListener('pointerdown', noteInUse);
    return () => removeEventListener('pointerdown', noteInUse);
  }, [centerId]);

  return { me, error, refetch };
}
