import { Suspense } from 'react';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { useMe } from '#web/lib/session.ts';

const Questions = lazyWithTexts(() => import('./questions.tsx'));

/** Until an admin has said what the structure is like. */
export function FirstRun() {
  const { managesCenter, center } = useMe();
  return managesCenter && center.billsBy === null ? (
    <Suspense>
      <Questions />
    </Suspense>
  ) : null;
}
