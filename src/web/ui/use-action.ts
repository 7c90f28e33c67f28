import { useRef, useState } from 'react';
import { refresh } from '#web/lib/queries.ts';
import { toastError } from './toasts.tsx';

/**
 * A button's action, outside a form. It cannot run twice at once, shows its failure as a toast, and
 * then refreshes the screen, unless it only reads.
 */
export function useAction<Given extends unknown[]>(
  action: (...given: Given) => Promise<unknown>,
  { readsOnly = false } = {},
) {
  const [busy, setBusy] = useState(false);
  const isRunning = useRef(false);

  async function perform(given: Given): Promise<void> {
    isRunning.current = true;
    setBusy(true);
    await action(...given).catch(toastError);
    if (!readsOnly) await refresh();
    isRunning.current = false;
    setBusy(false);
  }

  function run(...given: Given): void {
    if (!isRunning.current) void perform(given);
  }
  return { busy, run };
}
