// Takes the pictures of the public pages and the guides from the demo: node scripts/screenshots.js
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { build } from './steps/build.js';
import { findChromium } from './steps/find-programs.js';
import { root } from './steps/run.js';

const output = join(root, 'src/web/public/screenshots');
const desk = { viewport: { width: 1280, height: 800 }, widths: [640, 1600] };
const phone = { viewport: { width: 390, height: 800 }, widths: [380, 560] };

// The demo is built around the clock, so server and browser are both set to a busy afternoon.
const moment = new Date('2026-12-10T14:50:00+01:00');
const lastMonth = '2026-11';
const setClock = `const Real = Date, shift = ${moment.getTime()} - Real.now(), now = () => Real.now() + shift;
  globalThis.Date = new Proxy(Real, {
    construct: (_, given, target) => Reflect.construct(Real, given.length ? given : [now()], target),
    get: (_, key) => (key === 'now' ? now : Real[key]),
  });`;

const ownChild = async (request) => (await (await request.get('/api/children')).json()).at(-1).id;

const onDesk = (name, path) => ({ name, role: 'director', ...desk, path });
const onPhone = (name, role, path) => ({ name, role, ...phone, path });

/** `:child` is one of the role's own children. */
const pictures = [
  onDesk('dashboard', '/dashboard'),
  onDesk('takeover', '/takeover'),
  onDesk('settings', '/settings'),
  onDesk('admissions', '/admissions'),
  onDesk('child', '/children/:child'),
  onDesk('contracts', '/contracts'),
  onDesk('week', '/planning'),
  onDesk('absences', '/absences'),
  onDesk('rota', '/rota'),
  onDesk('tablet', '/tablet'),
  onDesk('payments', `/payment-history?month=${lastMonth}`),
  onDesk('bank', '/bank'),
  onDesk('caf', '/caf'),
  onDesk('documents', '/payment-history/documents'),
  onDesk('reports', '/reports'),
  onPhone('today', 'nanny', '/aujourdhui'),
  onPhone('shifts', 'nanny', '/rota'),
  onPhone('messages', 'nanny', '/messages'),
  onPhone('day', 'parent', '/parent/child/:child/day'),
  onPhone('feed', 'parent', '/feed'),
  onPhone('invoices', 'parent', '/payment-history'),
];

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const [, address] = /ready at (\S+)/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error('The server did not start.');
}

async function openPage(browser, baseURL, language, viewport) {
  const context = await browser.newContext({
    baseURL,
    viewport,
    deviceScaleFactor: 2,
    reducedMotion: 'reduce',
    bypassCSP: true,
  });
  await context.addInitScript(`{ ${setClock} }`);
  context.setDefaultTimeout(120_000);
  await context.addCookies([
    { name: 'site_language', value: language, url: baseURL },
    { name: 'cookie_consent', value: 'essential', url: baseURL },
  ]);
  return context.newPage();
}

async function takePicture(page, language, { name, role, widths, path }) {
  await page.request.post('/api/demo/enter', { data: { role }, failOnStatusCode: true });
  await page.goto(path.replace(':child', await ownChild(page.request)));
  await page.locator('h1').waitFor();
  await page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));
  await page.waitForTimeout(2000);
  // Closes the day's birthday greeting. The public pages say in a caption what the demo's banner says.
  await page.keyboard.press('Escape');
  await page.addStyleTag({ content: '#root header > p:first-child { display: none }' });
  const picture = await page.screenshot();
  for (const width of widths) {
    await sharp(picture)
      .resize(width)
      .webp({ quality: 72, effort: 6 })
      .toFile(join(output, `${name}-${language}-${width}.webp`));
  }
}

/** The share image is the landing page's own top, rearranged, around the pictures just taken. */
async function takeShareImage(page, language) {
  await page.route('**/screenshots/*', (route) =>
    route.fulfill({ path: join(output, route.request().url().split('/').at(-1)) }),
  );
  await page.goto(language === 'fr' ? '/' : '/en', { waitUntil: 'networkidle' });
  await page.addStyleTag({
    content: `header { justify-content: center; padding: 36px 0 0 !important; zoom: 1.2 }
      header > :not(a), main > section:first-child > div > :not(h1) { display: none !important }
      main > section:first-child { padding-top: 16px } main figure { margin: 44px 60px 0 !important }`,
  });
  await page.waitForLoadState('networkidle');
  await sharp(await page.screenshot())
    .resize(1200)
    .jpeg({ quality: 80, mozjpeg: true })
    .toFile(join(output, `share-${language}.jpg`));
}

await build();
mkdirSync(output, { recursive: true });
const folder = mkdtempSync(join(tmpdir(), 'frimousse-'));
const env = {
  PATH: process.env.PATH,
  PORT: '0',
  DEMO: 'on',
  GEOCODER_URL: 'off',
  LOG_LEVEL: 'silent',
  RATE_LIMIT: '100000',
};
/** Date fields follow the browser's own language, not the page's. */
const launchIn = (language) =>
  chromium.launch({
    executablePath: findChromium(),
    env: { ...process.env, LANGUAGE: language === 'fr' ? 'fr' : 'en_GB' },
  });
const server = spawn(
  process.execPath,
  [
    '--import',
    `data:text/javascript,${encodeURIComponent(setClock)}`,
    join(root, 'bin/frimousse.js'),
    'serve',
  ],
  {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  },
);
const ended = once(server, 'close');
try {
  const address = await addressOf(server);
  for (const language of ['fr', 'en']) {
    const browser = await launchIn(language);
    for (const picture of pictures) {
      const page = await openPage(browser, address, language, picture.viewport);
      await takePicture(page, language, picture);
      await page.context().close();
    }
    await takeShareImage(await openPage(browser, address, language, { width: 1200, height: 630 }), language);
    await browser.close();
  }
} finally {
  server.kill();
  await ended;
  rmSync(folder, { recursive: true });
}
console.log(`Wrote ${output}`);
