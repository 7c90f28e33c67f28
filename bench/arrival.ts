import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { record } from '#test/support/attendance.ts';
import { phone } from '#test/support/browser.ts';
import { createGiven } from '#test/support/given.ts';
import { findChromium } from '../scripts/steps/find-programs.js';
import { figure } from './report.ts';

async function openDay(browser, url, { cookie }) {
  const page = await browser.newPage({ locale: 'fr-FR', viewport: phone, serviceWorkers: 'block' });
  const [name, value] = cookie.split('=');
  await page.context().addCookies([{ name, value, url }]);
  await page.goto(`${url}/aujourdhui`);
  await page.getByRole('list', { name: 'Enfants' }).waitFor();
  return page;
}

/** Runs in the page, and notes when the list of children first changes. */
function watchList() {
  const observer = new MutationObserver(() => (window.changedAt ??= Date.now()));
  observer.observe(document.querySelector('main ul[aria-label]'), { subtree: true, childList: true });
}

/** Twenty phones show the day's screen, in real browsers that share this machine with the server. */
export async function reportArrival({ url, email }) {
  const admin = await createGiven(url).signIn(email);
  const { date, children, events } = await admin.read('/api/today');
  const child = children.find(({ id }) =>
    events.every((event) => event.childId !== id || event.date !== date),
  );
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-quic', '--disable-gpu'],
  });
  try {
    const pages = [];
    while (pages.length < 20) pages.push(await openDay(browser, url, await createGiven(url).signIn(email)));
    await pause(5000);
    const answers = [];
    for (const page of pages) {
      await page.evaluate(watchList);
      page.on('response', (answer) => answer.url().includes('/api/') && answers.push(answer));
    }
    const start = Date.now();
    await record(admin, child, 'arrival', new Date().toISOString());
    await pause(4000);

    const sizes = await Promise.all(answers.map(async (answer) => gzipSync(await answer.body()).length));
    const shownAt = await Promise.all(pages.map((page) => page.evaluate(() => window.changedAt ?? Infinity)));
    const paths = new Set(answers.map((answer) => new URL(answer.url()).pathname));
    figure('requests', answers.length, '', 20, [...paths].join(', '));
    figure('their size, gzipped', sizes.reduce((sum, size) => sum + size, 0) / 1000, ' kB', 40);
    figure(
      'on the last screen after',
      Math.max(...shownAt) - start,
      ' ms',
      300,
      `the first after ${Math.min(...shownAt) - start} ms`,
    );
  } finally {
    await browser.close();
  }
}
