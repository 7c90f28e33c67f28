import { useEffect, useRef, type ComponentProps } from 'react';

/** The handlers of a button that does one thing when pressed, and another when held. */
export function useLongPress(milliseconds: number, actions: { onPress: () => void; onHold: () => void }) {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const wasHeld = useRef(false);
  const release = () => clearTimeout(timer.current);
  useEffect(() => () => clearTimeout(timer.current), []);

  return {
    onPointerDown({ button }) {
      release();
      wasHeld.current = false;
      if (button !== 0) return;
      timer.current = setTimeout(() => {
        wasHeld.current = true;
        actions.onHold();
      }, milliseconds);
    },
    onPointerUp: release,
    onPointerLeave: release,
    onPointerCancel: release,
    // A phone would answer the same gesture with its own menu.
    onContextMenu: (event) => event.preventDefault(),
    onClick({ detail }) {
      const isFromKeyboard = detail === 0;
      if (isFromKeyboard || !wasHeld.current) actions.onPress();
    },
  } satisfies ComponentProps<'button'>;
}
