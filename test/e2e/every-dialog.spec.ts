import { expect, test } from '#test/support/browser.ts';
import { checkOpenDialog } from '#test/support/sound.ts';
import { signedInPages } from '#web/app/addresses.ts';

/*
 * Presses one button of each kind on a page of the demo, then those that it brings up, and checks each dialog
 * that opens. `EVERY_DIALOG=all` does so on every page and in each role, and checks the journeys' dialogs too.
 */
const isThorough = process.env.EVERY_DIALOG === 'all';
const roles = isThorough ? { director: 'fr', nanny: 'fr', parent: 'en' } : { parent: 'fr' };
const paths = isThorough ? signedInPages.map(({ path }) => path) : ['/children/:childId/safety'];
const deepestTrail = 4;

test.use({ serviceWorkers: 'block' });
test.describe.configure({ mode: 'parallel', timeout: isThorough ? 3_600_000 : 300_000 });

/** Marks what can be pressed with its kind, which "Edit Léa" shares with "Edit Noé", and lists the kinds. */
const kindsOn = (page) =>
  page.evaluate(() => {
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    for (const marked of document.querySelectorAll('[data-kind]')) delete marked.dataset.kind;
    const controls = [
      ...scope.querySelectorAll('button:enabled:not([type=submit]), summary, a[href*="?"]'),
    ].filter(
      (control) => control.checkVisibility() && (control.pathname ?? location.pathname) === location.pathname,
    );
    return controls.map((control) => {
      const row = control.closest('li, td, article');
      const icon = control.querySelector('svg')?.classList[1];
      const name = row && !control.href ? '' : (control.ariaLabel ?? control.innerText).replace(/\d+/g, '');
      const place = control.closest('main') ? location.pathname : '';
      control.dataset.kind = [place, control.className, icon, name].join(' ').replace(/[^\p{L}\d]/gu, '');
      return control.dataset.kind;
    });
  });

async function settle(page) {
  await page.waitForTimeout(250);
  await page.waitForFunction(
    () => document.querySelector('h1') && !document.querySelector('[aria-busy="true"]'),
  );
}

/** Opens the page anew, and presses one button of each kind of the trail in turn. */
async function follow(page, path, trail) {
  await page.goto(path);
  await settle(page);
  for (const kind of trail) {
    await kindsOn(page);
    await page.evaluate((wanted) => document.querySelector(`[data-kind="${wanted}"]`)?.click(), kind);
    await settle(page);
  }
}

async function titlesOfDialogs(page, path, pressed) {
  const titles = new Set();
  const trails = [[]];
  for (const trail of trails) {
    await follow(page, path, trail);
    const title = await page.evaluate(
      () => [...document.querySelectorAll('dialog[open]')].at(-1)?.innerText.split('\n')[0],
    );
    if (title !== undefined && !titles.has(title)) {
      titles.add(title);
      await checkOpenDialog(page);
    }
    if (trail.length === deepestTrail || new URL(page.url()).pathname !== path) continue;
    for (const kind of new Set(await kindsOn(page))) {
      if (pressed.has(kind)) continue;
      pressed.add(kind);
      trails.push([...trail, kind]);
    }
  }
  return titles;
}

for (const [role, value] of Object.entries(roles)) {
  test(`as a ${role}, the dialogs are sound`, async ({ page, context, site }) => {
    await context.addCookies([{ name: 'site_language', value, url: site.url }]);
    await page.request.post('/api/demo/enter', { data: { role }, failOnStatusCode: true, timeout: 120_000 });
    const firstId = async (path) => (await (await page.request.get(path)).json())[0].id;
    const [childId, assignmentId] = [await firstId('/api/children'), await firstId('/api/assignments')];
    // Whatever is pressed, the demo stays as it is.
    await page.route('**/api/**', (route) =>
      route.request().method() === 'GET' ? route.continue() : route.fulfill({ status: 403, json: {} }),
    );

    const titles = [];
    const pressed = new Set();
    for (const pattern of paths) {
      const path = pattern.replace(':childId', childId).replace(':id', assignmentId);
      titles.push(...(await titlesOfDialogs(page, path, pressed)));
    }
    expect(titles).not.toEqual([]);
  });
}
