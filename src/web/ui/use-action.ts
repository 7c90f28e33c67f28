import { useRef, useState } from 'react';
import { refresh } from '#web/lib/queries.ts';
import { createRetries } from '#web/lib/retries.ts';
import { toastError } from './toasts.tsx';

/**
 * A button's action, outside a form. It cannot run twice at once, shows its failure as a toast, and
 * then refreshes the screen, unless it only reads. Pressed again after a lost answer, it is done once.
 */
export function useAction<Given extends unknown[]>(
  action: (...given: Given) => Promise<unknown>,
  { readsOnly = false } = {},
) {
  const [busy, setBusy] = useState(false);
  const isRunning = useRef(false);
  const last = useRef<{ given: string; attempt: ReturnType<typeof createRetries> }>(undefined);

  async function perform(given: Given): Promise<void> {
    isRunning.current = true;
    setBusy(true);
    // Another choice in between, such as switching back, makes the next one a new act.
    const asked = JSON.stringify(given);
    if (last.current?.given !== asked) last.current = { given: asked, attempt: createRetries() };
    await last.current.attempt(() => action(...given)).catch(toastError);
    if (!readsOnly) await refresh();
    isRunning.current = false;
    setBusy(false);
  }

  function run(...given: Given): void {
    if (!isRunning.current) void perform(given);
  }
  return { busy, run };
}
