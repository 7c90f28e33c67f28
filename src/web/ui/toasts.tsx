import { CircleAlert, CircleCheck } from 'lucide-react';
import { useEffect, useId, useState, useSyncExternalStore } from 'react';
import { messageOf } from '#web/lib/api.ts';
import { createListeners } from '#web/lib/listeners.ts';
import { refresh } from '#web/lib/queries.ts';
import { useLater } from '#web/lib/use-later.ts';
import { useUiText } from './messages/index.ts';

interface Toast {
  id: number;
  text: string;
  isError?: boolean;
  undo?: () => Promise<unknown>;
  milliseconds?: number;
}

/** A modal makes the rest of the page inert, so each one has an outlet, and the last to open shows the toast. */
let state: { toast?: Toast; outlets: string[] } = { outlets: [] };
let shown = 0;
const listeners = createListeners();

function update(changes: Partial<typeof state>): void {
  state = { ...state, ...changes };
  listeners.tell();
}

/** Confirms a small action, for 3 seconds, or for 8 when it can be undone. */
export function toast(text: string, options: Pick<Toast, 'undo' | 'milliseconds'> = {}): void {
  update({ toast: { id: ++shown, text, ...options } });
}

export function toastError(error: unknown): void {
  const text = typeof error === 'string' ? error : messageOf(error);
  update({ toast: { id: ++shown, text, isError: true, milliseconds: 4000 } });
}

export function dismissToast(): void {
  update({ toast: undefined });
}

function ToastView({ text, isError, undo, milliseconds = undo ? 8000 : 3000 }: Toast) {
  const ui = useUiText();
  const [isHeld, setHeld] = useState(false);
  useLater(!isHeld, milliseconds, dismissToast);

  const Icon = isError ? CircleAlert : CircleCheck;
  return (
    <div className="flex min-h-12 max-w-lg animate-rise items-center gap-3 rounded-2xl bg-ink px-4 text-[15px] text-page shadow-float">
      <Icon aria-hidden className="size-5 shrink-0" />
      <span className="min-w-0 py-2.5">{text}</span>
      {undo && (
        <button
          type="button"
          className="pointer-events-auto -mr-2 min-h-11 shrink-0 rounded-xl px-2 font-bold underline underline-offset-4 outline-page"
          onPointerEnter={() => setHeld(true)}
          onPointerLeave={() => setHeld(false)}
          onFocus={() => setHeld(true)}
          onBlur={() => setHeld(false)}
          onClick={() => {
            dismissToast();
            void undo().catch(toastError).then(refresh);
          }}
        >
          {ui.undo}
        </button>
      )}
    </div>
  );
}

export function Toasts() {
  const outlet = useId();
  const { toast: current, outlets } = useSyncExternalStore(listeners.subscribe, () => state);
  useEffect(() => {
    update({ outlets: [...state.outlets, outlet] });
    return () => update({ outlets: state.outlets.filter((other) => other !== outlet) });
  }, [outlet]);

  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-4 bottom-24 z-50 flex justify-center desk:bottom-8 print:hidden"
    >
      {current && outlets.at(-1) === outlet && <ToastView key={current.id} {...current} />}
    </div>
  );
}
