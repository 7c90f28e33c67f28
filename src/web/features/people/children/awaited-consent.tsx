import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { follows } from '#web/lib/live.ts';
import { useMe } from '#web/lib/session.ts';
import { api } from './api.ts';
import { OwnConsent, ownConsentTo } from './consent-choice.tsx';

/** Asks a guardian who has not answered. It stays until the page is left, so that a slip can be put right. */
export function AwaitedConsent({ childId }: { childId: string }) {
  const me = useMe();
  const child = useQuery({ ...api.query('GET /api/parent/children'), meta: follows('children') }).data?.find(
    ({ id }) => id === childId,
  );
  const [isAsked, setAsked] = useState(false);
  if (!child?.hasAuthority) return null;
  if (!isAsked && ownConsentTo(child, me.parentId) === undefined) setAsked(true);
  return (
    isAsked && (
      <div className="rounded-xl bg-sunken p-3">
        <OwnConsent child={child} />
      </div>
    )
  );
}
