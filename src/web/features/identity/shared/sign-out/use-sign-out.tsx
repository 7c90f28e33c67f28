import { Suspense, useState } from 'react';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { isStaff } from '#web/lib/pages.ts';
import { signOut, useMe } from '#web/lib/session.ts';
import { useAction } from '#web/ui/use-action.ts';

const Warning = lazyWithTexts(() => import('./warning.tsx'));

/** Signing out clears the device, so it first warns of entries that are only there. Render `warning`. */
export function useSignOut() {
  const me = useMe();
  const [unsaved, setUnsaved] = useState(0);
  async function leave(): Promise<void> {
    if (!isStaff(me) && !me.hasOtherCenters) return signOut();
    const { countUnsaved, emptyFor } = await import('#web/lib/outbox.ts');
    // A browser that forbids storage holds no entry, and must still sign out.
    const count = await countUnsaved(me.id).catch(() => undefined);
    if (count === undefined) return signOut();
    return count > 0 ? setUnsaved(count) : emptyFor(signOut);
  }
  const warning = unsaved > 0 && (
    <Suspense>
      <Warning count={unsaved} onClose={() => setUnsaved(0)} />
    </Suspense>
  );
  return { ...useAction(leave, { readsOnly: true }), warning };
}
