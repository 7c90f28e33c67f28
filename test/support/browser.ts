import { test as base, expect } from '@playwright/test';
import { addMonths, dayAt, monthOf } from '#contract/days.ts';
import { serve } from './command.ts';
import { newDataFolder } from './data-folder.ts';
import { createGiven } from './given.ts';
import { checkOpenDialog, uncheckedDialogOf } from './sound.ts';

export { expectSound } from './sound.ts';
export { expect };

export const phone = { width: 390, height: 844 };

/** The built server keeps real time. */
export const today = dayAt(new Date(), 'Europe/Paris');
export const lastMonth = addMonths(monthOf(today), -1);

/** The `test` of every browser test. It fails on any uncaught error or breach of the content security policy. */
export const test = base.extend({
  /** More settings for the server: `test.use({ settings })` at the top of a file. */
  settings: [{}, { scope: 'worker', option: true }],

  site: [
    async ({ settings }, use) => {
      const folder = await newDataFolder();
      const server = await serve({ DATA_DIR: folder.path, DEMO: 'on', RATE_LIMIT: '100000', ...settings });
      await use({ url: server.url, dataFolder: folder.path });
      await server.stop();
      await folder.remove();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  baseURL: ({ site }, use) => use(site.url),
  given: ({ site }, use) => use(createGiven(site.url)),

  async context({ context, site }, use) {
    // The cookie banner is answered, so that it covers nothing. Clear the cookies to see it.
    await context.addCookies([{ name: 'cookie_consent', value: 'essential', url: site.url }]);
    await use(context);
  },

  /** What the page threw or logged as an error. Any that a test leaves in it fails that test. */
  faults: ({}, use) => use([]),

  async page({ page, faults }, use) {
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      // The browser logs every refusal of the API, and tests ask for those on purpose.
      const isRefusal = message.text().startsWith('Failed to load resource');
      if (message.type() === 'error' && !isRefusal) faults.push(message.text());
    });
    if (process.env.EVERY_DIALOG === 'all') {
      await page.addLocatorHandler(uncheckedDialogOf(page), () => checkOpenDialog(page), {
        noWaitAfter: true,
      });
    }
    await use(page);
    expect(faults).toEqual([]);
  },

  /** `await otherDevice(person, '/children')` gives the page of a second phone. */
  async otherDevice({ browser, site }, use) {
    const opened = [];
    await use(async (person, path) => {
      const context = await browser.newContext({ baseURL: site.url, viewport: phone, locale: 'fr-FR' });
      opened.push(context);
      const [name, value] = person.cookie.split('=');
      await context.addCookies([
        { name, value, url: site.url },
        { name: 'cookie_consent', value: 'essential', url: site.url },
      ]);
      const page = await context.newPage();
      await page.goto(path);
      return page;
    });
    for (const context of opened) await context.close();
  },

  /** `await visit(person, '/children')` opens a page with the sign-in of someone from `given`. */
  visit: ({ page, site }, use) =>
    use(async (person, path) => {
      const [name, value] = person.cookie.split('=');
      await page.context().addCookies([{ name, value, url: site.url }]);
      await page.goto(path);
    }),
});
