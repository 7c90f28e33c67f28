import { expect, expectSound, test } from '#test/support/browser.ts';
import { signedInPages } from '#web/app/addresses.ts';
import { signInPages } from '#web/app/sign-in-pages.ts';

/*
 * Opens each role's main pages on the demo, in the hardest conditions: the dark theme on the
 * narrowest phone. The journeys cover the light theme. `EVERY_PAGE=all` tries each role, language, theme
 * and width on every page, and keeps a picture of each in test-results.
 */
const isThorough = process.env.EVERY_PAGE === 'all';
const looks = isThorough
  ? ['light', 'dark'].flatMap((theme) => [320, 1280].map((width) => [theme, width]))
  : [['dark', 320]];

const ownPages = {
  director:
    /^\/(absences|activites|aujourdhui|bank.*|children(\/(:childId|files|health))?|contracts.*|dashboard|families.*|feed|import|kitchen|nannies.+|payment-history|planning.*|settings)$/,
  nanny: /^\/(aujourdhui|mon-planning|payment-history)$/,
  parent: /^\/(children\/:childId|dashboard|parent|payment-history|settings)$/,
};

async function look(page, path, testInfo) {
  await page.goto(path);
  await expect(page.getByRole('heading', { level: 1 }).first()).toBeAttached();
  for (const [colorScheme, width] of looks) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await test.step(`${path}, ${colorScheme}, ${width} px`, () => expectSound(page));
    const name = `${path.replace(/[\da-f-]{36}|\W/g, '-')}-${colorScheme}-${width}.png`;
    if (isThorough) await page.screenshot({ path: testInfo.outputPath(name), fullPage: true });
  }
}

const inLanguages = (usual) => (isThorough ? ['fr', 'en'] : [usual]);
const choose = (context, url, value) => context.addCookies([{ name: 'site_language', value, url }]);

test.describe.configure({ timeout: isThorough ? 900_000 : 300_000 });

for (const language of inLanguages('en')) {
  test(`signed out, in ${language}, every page is sound`, async ({ page, context, site }, testInfo) => {
    await choose(context, site.url, language);
    for (const { path } of signInPages) await look(page, path, testInfo);
  });
}

for (const [role, isOwn] of Object.entries(ownPages)) {
  for (const language of inLanguages(role === 'director' ? 'fr' : 'en')) {
    test(`as a ${role}, in ${language}, the pages are sound`, async ({ page, context, site }, testInfo) => {
      await choose(context, site.url, language);
      await page.request.post('/api/demo/enter', {
        data: { role },
        failOnStatusCode: true,
        timeout: 120_000,
      });
      const firstId = async (path) => (await (await page.request.get(path)).json())[0].id;
      const [child] = await (await page.request.get('/api/children')).json();
      const ids = {
        childId: child.id,
        parentId: child.parentId,
        nannyId: await firstId('/api/nannies'),
        id: await firstId('/api/assignments'),
      };

      for (const { path } of signedInPages.filter((it) => isThorough || isOwn.test(it.path))) {
        await look(
          page,
          path.replace(/:(\w+)/, (_, name) => ids[name]),
          testInfo,
        );
      }
    });
  }
}
