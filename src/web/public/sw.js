/// <reference lib="webworker" />

/* Shows pushes, and leads to their page. It caches nothing and intercepts no request. */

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

/** @param {string | undefined} id */
async function markRead(id) {
  if (!id) return;
  await fetch(`/api/notifications/${encodeURIComponent(id)}/read`, { method: 'PUT' });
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
  event.waitUntil(Promise.allSettled([show(pageOf(url)), markRead(id)]));
});
