import { chromium } from '@playwright/test';
import { weigh } from '#test/support/weigh.ts';
import { findChromium } from '../scripts/steps/find-programs.js';
import { figure } from './report.ts';
import { percentile } from './timing.ts';

/** A slow phone on slow 4G: the round trip, bandwidth and processor of Lighthouse's mobile profile. */
async function largestPaint(page, url) {
  const session = await page.context().newCDPSession(page);
  const speeds = { downloadThroughput: 1_638_400 / 8, uploadThroughput: 750_000 / 8 };
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', { offline: false, latency: 150, ...speeds });
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.setViewportSize({ width: 412, height: 823 });
  await page.goto(url, { waitUntil: 'networkidle' });
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        const observer = new PerformanceObserver((list) => resolve(list.getEntries().at(-1).startTime));
        observer.observe({ type: 'largest-contentful-paint', buffered: true });
      }),
  );
}

export async function reportPages({ url, cookie }) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-quic'] });
  const newPage = () => browser.newPage({ locale: 'fr-FR', serviceWorkers: 'block' });

  async function firstVisit(path, isSignedIn) {
    const page = await newPage();
    const [name, value] = cookie.split('=');
    if (isSignedIn) await page.context().addCookies([{ name, value, url }]);
    return weigh(page, () => page.goto(url + path)).finally(() => page.close());
  }

  try {
    const paints = [];
    while (paints.length < 5) paints.push(await largestPaint(await newPage(), url));
    figure('landing: largest paint, throttled', percentile(paints, 0.5) / 1000, ' s', 1.5);
    figure('landing: JavaScript after first paint', (await firstVisit('/')).script / 1000, ' kB', 130);
    figure('sign-in: JavaScript', (await firstVisit('/login')).script / 1000, ' kB', 120);
    const [dashboard, children] = [await firstVisit('/dashboard', true), await firstVisit('/children', true)];
    figure('dashboard: JavaScript', dashboard.script / 1000, ' kB', 160);
    figure('dashboard: API calls', dashboard.calls, '', 6);
    figure('dashboard: their size', dashboard.bytes / 1000, ' kB', 400);
    figure('children: API calls', children.calls, '', 4);
    figure('children: their size', children.bytes / 1000, ' kB', 100);
  } finally {
    await browser.close();
  }
}
