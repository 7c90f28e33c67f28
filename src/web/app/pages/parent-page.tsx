import { Suspense } from 'react';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { isStaff, followsChildren } from '#web/lib/pages.ts';
import { useMe } from '#web/lib/session.ts';

const ParentDirectory = lazyWithTexts(() => import('#web/features/people/parents/directory.tsx'));
const ParentSpace = lazyWithTexts(() => import('#web/features/people/children/parent-space.tsx'));
const OwnHousehold = lazyWithTexts(() => import('#web/features/money/psu/own-household.tsx'));

/** One address, two pages: staff get the directory, and a parent their own space. */
export default function ParentPage() {
  const me = useMe();
  if (isStaff(me) || !followsChildren(me)) return <ParentDirectory />;
  return (
    <ParentSpace
      below={
        <Suspense>
          <OwnHousehold />
        </Suspense>
      }
    />
  );
}
