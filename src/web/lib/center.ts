import { recallPrivate, rememberPrivate } from './storage.ts';
import { centerHeader, centerParameter } from '#contract/endpoint.ts';

/* The centre that this tab shows. Each request names it, since another tab may have switched the cookie. */

function recallTab(): string | undefined {
  try {
    return sessionStorage.getItem(centerParameter) || undefined;
  } catch {
    return undefined;
  }
}

let shown =
  new URLSearchParams(location.search).get(centerParameter) ??
  recallTab() ??
  (recallPrivate('center') || undefined);

export const shownCenter = () => shown;

export function showCenter(id: string | undefined): void {
  shown = id;
  try {
    sessionStorage.setItem(centerParameter, id ?? '');
  } catch {
    // A reload then opens the cookie's centre.
  }
}

/** A new tab opens the centre of the last one in use, such as the one whose link it follows. */
export function noteInUse(): void {
  if (shown) rememberPrivate('center', shown);
}

export const centerHeaders = () => shown && { [centerHeader]: shown };

export const addressInCenter = (id: string, url: string) =>
  `${url}${url.includes('?') ? '&' : '?'}${centerParameter}=${encodeURIComponent(id)}`;

/** For what cannot send a header: an image, a link or a stream. */
export const inShownCenter = (url: string) =>
  shown && url.startsWith('/api/') ? addressInCenter(shown, url) : url;

/** Makes the request that `start` begins name the centre `id`, or no centre, in place of the one shown. */
export function askingIn<T>(id: string | undefined, start: () => T): T {
  const named = shown;
  shown = id;
  const result = start();
  shown = named;
  return result;
}
