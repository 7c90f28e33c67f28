import { useEffect, useState } from 'react';
import { cataloguesLoaded, useLanguage } from '#web/lib/language.ts';

function loadedFiles(): string[] {
  const fetched = performance.getEntriesByType('resource').map(({ name }) => name);
  // The browser's list stops at 250 entries. The document still names every module that was asked for.
  const linked = [...document.querySelectorAll<HTMLLinkElement>('link[href]')].map(({ href }) => href);
  return [...new Set([...fetched, ...linked].map((address) => new URL(address).pathname))];
}

async function makeCopy(loadMore: () => Promise<unknown>): Promise<boolean> {
  await navigator.serviceWorker.register('/sw.js');
  await Promise.all([
    loadMore(),
    import('#web/features/identity/shared/sign-out/warning.tsx'),
    document.fonts.ready,
  ]);
  await cataloguesLoaded();
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', ({ data }) => resolve(data === true));
    port1.start();
    active?.postMessage(loadedFiles(), [port2]);
  });
}

/** Has the service worker keep the code on screen, and what `loadMore` imports. True once it has. */
export function useOfflineCopy(loadMore: () => Promise<unknown>, isOnline: boolean): boolean {
  const language = useLanguage();
  const [copiedIn, setCopiedIn] = useState<string>();
  useEffect(() => {
    if (!isOnline || !('serviceWorker' in navigator)) return;
    makeCopy(loadMore).then(
      (isKept) => setCopiedIn(isKept ? language : undefined),
      () => setCopiedIn(undefined),
    );
  }, [loadMore, isOnline, language]);
  return copiedIn === language;
}
