import { lazyWithTexts } from '#web/lib/lazy.ts';
import { isStaff, useMe } from '#web/lib/session.ts';

const ParentDirectory = lazyWithTexts(() => import('#web/features/parents/directory.tsx'));
const ParentSpace = lazyWithTexts(() => import('#web/features/children/parent-space.tsx'));

/** One address, two pages: staff get the directory, and a parent their own space. */
export default function ParentPage() {
  return isStaff(useMe()) ? <ParentDirectory /> : <ParentSpace />;
}
