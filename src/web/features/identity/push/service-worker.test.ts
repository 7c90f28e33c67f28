import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, test, vi } from 'vitest';

const origin = 'https://creche.example';
const source = readFileSync(new URL('../../../public/sw.js', import.meta.url), 'utf8');

/** The real script, in a stand-in for its scope: no test can press a system notification. */
function startWorker(openPages = []) {
  const handlers = {};
  const windows = openPages.map((path) => ({ url: origin + path, focus: vi.fn(), postMessage() {} }));
  const [showNotification, openWindow, fetch] = [vi.fn(), vi.fn(), vi.fn()];
  const self = {
    location: { origin },
    addEventListener: (name, handler) => (handlers[name] = handler),
    registration: { showNotification },
    clients: { matchAll: async () => windows, openWindow },
  };
  runInNewContext(source, { self, URL, fetch });
  const fire = (name, event) => new Promise((waitUntil) => handlers[name]({ ...event, waitUntil }));
  const click = (data) => fire('notificationclick', { notification: { data, close() {} } });
  return { fire, click, windows, showNotification, openWindow, fetch };
}

test.each([
  ['/reports?child=1', '/reports?child=1'],
  ['https://example.org/reports', '/notifications'],
  ['//example.org', '/notifications'],
  ['javascript:void 0', '/notifications'],
  ['https://', '/notifications'],
  [undefined, '/notifications'],
])('a click on %s opens %s', async (url, page) => {
  const worker = startWorker(['/children']);
  await worker.click({ url });
  expect(worker.openWindow.mock.calls).toEqual([[origin + page]]);
});

test('a click focuses the window that is already on the page, and marks the notification as read', async () => {
  const worker = startWorker(['/children', '/reports']);
  await worker.click({ id: 'abc', url: '/reports' });
  expect(worker.windows.map(({ focus }) => focus.mock.calls.length)).toEqual([0, 1]);
  expect(worker.openWindow).not.toHaveBeenCalled();
  expect(worker.fetch.mock.calls).toEqual([['/api/notifications/abc/read', { method: 'PUT' }]]);
});

test('a push without content is still shown', async () => {
  const worker = startWorker();
  await worker.fire('push', { data: null });
  expect(worker.showNotification.mock.calls[0][0]).toBe('Frimousse');
});
