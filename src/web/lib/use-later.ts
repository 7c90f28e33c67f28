import { useEffect, useEffectEvent } from 'react';

/** Calls `action` a moment after `when` becomes true, unless the component has gone by then. */
export function useLater(when: boolean, milliseconds: number, action: () => void): void {
  const act = useEffectEvent(action);
  useEffect(() => {
    const timer = when ? setTimeout(act, milliseconds) : undefined;
    return () => clearTimeout(timer);
  }, [when, milliseconds]);
}
