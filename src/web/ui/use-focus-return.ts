import { useLayoutEffect } from 'react';

const regions = 'article, section, dialog, main';

/** An element, then the regions around it, nearest first. */
function outwardsFrom(element: HTMLElement | null | undefined): HTMLElement[] {
  return element ? [element, ...outwardsFrom(element.parentElement?.closest<HTMLElement>(regions))] : [];
}

function focusFirstOf(places: HTMLElement[]): void {
  for (const place of places) {
    if (place.matches(regions)) place.tabIndex = -1;
    place.focus({ preventScroll: true });
    if (document.activeElement === place) return;
  }
}

/**
 * For what opens over the page. When it closes and the button that opened it has gone, or goes with the
 * refresh that follows, the nearest region that remains takes the focus.
 */
export function useFocusReturn(): void {
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const places = opener instanceof HTMLElement ? outwardsFrom(opener) : [];
    return () => {
      const changes = new MutationObserver(() => {
        if (document.activeElement === document.body) focusFirstOf(places);
        if (document.activeElement !== opener || opener === document.body) changes.disconnect();
      });
      changes.observe(document.body, { childList: true, subtree: true });
    };
  }, []);
}
