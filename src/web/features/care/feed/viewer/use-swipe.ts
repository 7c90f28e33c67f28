import { useRef, type PointerEvent, type RefObject } from 'react';
import type { ControllerRef, ZoomRef } from 'yet-another-react-lightbox';

const threshold = { pixels: 60, shareOfWidth: 0.2 };

/** The lightbox follows a flick, but drops a slow swipe short of a third of the screen. This completes it. */
export function useSwipe(controller: RefObject<ControllerRef | null>, zoom: RefObject<ZoomRef | null>) {
  const start = useRef<{ x: number; y: number; index?: number }>(undefined);
  const currentIndex = () => controller.current?.getLightboxState().currentIndex;

  return {
    onPointerDown({ clientX, clientY, isPrimary, target }: PointerEvent) {
      const isSwipe = isPrimary && (zoom.current?.zoom ?? 1) === 1 && !(target instanceof HTMLVideoElement);
      start.current = isSwipe ? { x: clientX, y: clientY, index: currentIndex() } : undefined;
    },
    onPointerUp({ clientX, clientY }: PointerEvent) {
      const from = start.current;
      start.current = undefined;
      if (!from) return;
      const across = clientX - from.x;
      const down = clientY - from.y;
      const needed = Math.min(threshold.pixels, threshold.shareOfWidth * innerWidth);
      if (Math.abs(across) < Math.max(needed, Math.abs(down))) return;
      // By then the lightbox has handled the same release.
      setTimeout(() => {
        if (currentIndex() === from.index) controller.current?.[across < 0 ? 'next' : 'prev']();
      });
    },
  };
}
