import { useEffect, useRef, type ComponentProps } from 'react';

/**
 * A button that does one thing when pressed, and another when held. A dialog that the hold opens
 * must not close while `isHolding()`: the browser takes the release for a press on its backdrop.
 */
export function useLongPress(milliseconds: number, actions: { onPress: () => void; onHold: () => void }) {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const isHolding = useRef(false);
  const stopTimer = () => clearTimeout(timer.current);

  useEffect(() => {
    const listening = new AbortController();
    // Not before the click that follows the release.
    const endHold = () => isHolding.current && setTimeout(() => (isHolding.current = false));
    for (const type of ['pointerup', 'pointercancel'])
      addEventListener(type, endHold, { signal: listening.signal });
    return () => {
      listening.abort();
      clearTimeout(timer.current);
    };
  }, []);

  const handlers = {
    onPointerDown({ button }) {
      stopTimer();
      if (button !== 0) return;
      timer.current = setTimeout(() => {
        isHolding.current = true;
        actions.onHold();
      }, milliseconds);
    },
    onPointerUp: stopTimer,
    onPointerLeave: stopTimer,
    onPointerCancel: stopTimer,
    // A phone would answer the same gesture with its own menu.
    onContextMenu: (event) => event.preventDefault(),
    onClick() {
      if (!isHolding.current) actions.onPress();
    },
  } satisfies ComponentProps<'button'>;

  return { handlers, isHolding: () => isHolding.current };
}
