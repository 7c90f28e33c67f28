import { defineConfig } from '@playwright/test';
import { findChromium, findHeadlessShell } from './scripts/steps/find-programs.js';

/** Chromium draws its address bar as a web page, which costs each test about a second. */
const addressBar = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'InitialWebUI',
  'WebUIReloadButton',
];
/** It also starts a spare process for each context. */
const inAdvance = ['SpareRendererForSitePerProcess'];
/** Chromium reads only the last `--disable-features`, so ours must repeat what Playwright turns off. */
const playwrightsOwn = `AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
  HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding SuppressFullscreenFromUnfocusedView
  ThirdPartyStoragePartitioning AvoidCorsURLLoaderRestartOnRedirect OptimizationHints
  NetworkTimeServiceQuerying AimEnabled PreconnectToSearch`.split(/\s+/);
const withoutFeatures = `--disable-features=${[...playwrightsOwn, ...addressBar, ...inAdvance].join(',')}`;

/** A test's page lives for seconds: optimising its code, or collecting its garbage often, does not pay. */
const briefPages =
  '--js-flags=--no-maglev --no-turbofan --single-threaded --min-semi-space-size=32 --max-semi-space-size=64';

/** Checking each dialog as it opens holds up whatever step comes next. */
const patience = process.env.EVERY_DIALOG === 'all' ? 4 : 1;

export default defineConfig({
  testDir: 'test/e2e',
  globalSetup: './test/support/embedded.setup.ts',
  forbidOnly: true,
  workers: 3,
  timeout: 180_000 * patience,
  expect: { timeout: 15_000 * patience },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    locale: 'fr-FR',
    // Far from the centre's zone, to show that no page depends on the browser's.
    timezoneId: 'America/Los_Angeles',
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 20_000 * patience,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findHeadlessShell() ?? findChromium(),
      args: ['--disable-quic', '--disable-gpu', '--in-process-gpu', withoutFeatures, briefPages],
    },
  },
});
