/// <reference lib="webworker" />

/* Shows pushes, and opens the day's screen and the door tablet's without a network. It keeps code only, never an answer of the API. */

/** @typedef {{ id?: string, title?: string, body?: string, lang?: string, url?: string }} Content */

/** @type {ServiceWorkerGlobalScope} */
const worker = self;

/** Always a page of this site, whatever the message says. */
function pageOf(link = '/notifications') {
  const { origin } = worker.location;
  const fallback = `${origin}/notifications`;
  try {
    const url = new URL(link, origin);
    return url.origin === origin ? url.href : fallback;
  } catch {
    return fallback;
  }
}

/**
 * Browsers cancel the subscription of a site that shows nothing, so even an unreadable push is shown.
 * @param {PushEvent} event
 */
function contentOf({ data }) {
  try {
    return /** @type {Content} */ (data.json() ?? {});
  } catch {
    return /** @type {Content} */ ({});
  }
}

const openTabs = () => worker.clients.matchAll({ type: 'window', includeUncontrolled: true });

/** They then fetch their unread count. */
async function tellTabs() {
  for (const tab of await openTabs()) tab.postMessage('notifications', []);
}

/**
 * A window on another page is left alone: someone may be typing in it.
 * @param {string} page
 */
async function show(page) {
  const open = (await openTabs()).find(({ url }) => url === page);
  await (open ? open.focus() : worker.clients.openWindow(page));
}

/**
 * @param {string | undefined} id
 * @param {string} page It names the centre, to someone who has several.
 */
async function markRead(id, page) {
  if (!id) return;
  const center = new URL(page).searchParams.get('center');
  const query = center ? `?center=${encodeURIComponent(center)}` : '';
  await fetch(`/api/notifications/${encodeURIComponent(id)}/read${query}`, { method: 'PUT' });
  await tellTabs();
}

worker.addEventListener('install', () => void worker.skipWaiting());

worker.addEventListener('push', (event) => {
  const { id, title = 'Frimousse', body, lang, url } = contentOf(event);
  const showing = worker.registration.showNotification(title, {
    body,
    lang,
    // A push that is delivered twice shows once.
    tag: id,
    icon: '/icons/icon-192.png',
    badge: '/icons/badge-96.png',
    data: { id, url },
  });
  event.waitUntil(Promise.all([showing, tellTabs()]));
});

worker.addEventListener('notificationclick', (event) => {
  const { id, url } = /** @type {Content} */ (event.notification.data ?? {});
  event.notification.close();
  event.waitUntil(Promise.allSettled([show(pageOf(url)), markRead(id, pageOf(url))]));
});

const cacheName = 'today';
const shell = '/aujourdhui';
/** On a network that takes requests and never answers, the kept page is shown after this long. */
const patience = 3000;

/** @param {string} path */
const isCode = (path) => path.startsWith('/assets/') || path === '/logo.svg';
/** @param {string} path */
const kept = (path) => caches.match(path, { cacheName, ignoreVary: true });

/**
 * Keeps the files that a page has loaded, then the HTML that starts them, so that a kept page is always whole.
 * @param {string[]} paths
 */
async function keep(paths) {
  const page = await fetch(shell);
  const html = await page.clone().text();
  const started = html.match(/\/assets\/[^"]+\.js/g) ?? [];
  // Otherwise the server has been updated since that page was loaded.
  if (!page.ok || started.length === 0 || !started.every((path) => paths.includes(path))) return false;

  const cache = await caches.open(cacheName);
  const isNewVersion = html !== (await (await kept(shell))?.text());
  await Promise.all(paths.filter(isCode).map(async (path) => (await kept(path)) ?? cache.add(path)));
  await cache.put(shell, page);
  for (const request of isNewVersion ? await cache.keys() : []) {
    if (![shell, ...paths].includes(new URL(request.url).pathname)) await cache.delete(request);
  }
  return true;
}

/** @param {Request} request */
async function pageOrKept(request) {
  const fetching = fetch(request);
  /** @type {Promise<undefined>} */
  const waiting = new Promise((resolve) => setTimeout(resolve, patience));
  const answer = await Promise.race([fetching.catch(() => undefined), waiting]);
  return answer && answer.status < 500 ? answer : ((await kept(shell)) ?? fetching);
}

worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('message', (event) => {
  const keeping = keep(Array.isArray(event.data) ? event.data.map(String) : []).catch(() => false);
  event.waitUntil(keeping.then((isKept) => event.ports[0]?.postMessage(isKept)));
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode === 'navigate' && (pathname.startsWith(shell) || pathname === '/door'))
    event.respondWith(pageOrKept(request));
  else if (isCode(pathname)) event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
});
