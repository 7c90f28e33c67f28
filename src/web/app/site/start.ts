/* The only script of a public page. The page is whole without it, so all the rest waits for the first paint. */

const wake = () => void import('./islands.tsx').then(({ mountIslands }) => mountIslands());

function whenIdle(): void {
  if (typeof requestIdleCallback === 'function') requestIdleCallback(wake, { timeout: 250 });
  else setTimeout(wake, 250);
}

addEventListener('load', () => requestAnimationFrame(() => setTimeout(whenIdle)));

// A guide is opened from the support page, the footer or the assistant: Back returns to whichever it was.
document.querySelector('a[data-back]')?.addEventListener('click', (event) => {
  if (history.length < 2 || !document.referrer.startsWith(`${location.origin}/`)) return;
  event.preventDefault();
  history.back();
});

// The pricing page's query says whose subscription is being bought, and must survive a change of language.
for (const link of document.querySelectorAll<HTMLAnchorElement>('a[hreflang]')) {
  link.search += location.search.replace('?', '&');
}
