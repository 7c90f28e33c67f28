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

export function readCookie(name: string): string | undefined {
  return document.cookie
    .split('; ')
    .find((pair) => pair.startsWith(`${name}=`))
    ?.slice(name.length + 1);
}

export function keepCookieForAYear(name: string, value: string): void {
  document.cookie = `${name}=${value}; max-age=31536000; path=/; samesite=lax`;
}
