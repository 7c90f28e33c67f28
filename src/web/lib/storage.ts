/* Local storage can be full or forbidden. What is kept there is a convenience, so failures are ignored. */

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    // The choice then lasts until the page is closed.
  }
}

const privatePrefix = 'private.';
let hasSignedOut = false;

export const recallPrivate = (key: string) => recall(privatePrefix + key);

/** For what must not outlive the sign-in, on a device that a whole team may share. */
export function rememberPrivate(key: string, value: string): void {
  if (!hasSignedOut) remember(privatePrefix + key, value);
}

/** For a page that is about to unload: it also holds back what is still being saved. */
export function forgetPrivateForGood(): void {
  hasSignedOut = true;
  forgetPrivate();
}

export function forgetPrivate(): void {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(privatePrefix)) localStorage.removeItem(key);
  } catch {
    // Nothing could be kept either.
  }
}

export function readCookie(name: string): string | undefined {
  return document.cookie
    .split('; ')
    .find((pair) => pair.startsWith(`${name}=`))
    ?.slice(name.length + 1);
}

export function keepCookieForAYear(name: string, value: string): void {
  document.cookie = `${name}=${value}; max-age=31536000; path=/; samesite=lax`;
}
