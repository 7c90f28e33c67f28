import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from '@playwright/test';

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

async function violationsOf(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axeSource);
  // Describing everything that passes, and sending it here, would take longer than the checks.
  const options = { runOnly: tags, resultTypes: ['violations'], iframes: false };
  const violations = await page.evaluate(async (given) => (await window.axe.run(given)).violations, options);
  return violations.map(({ id, nodes }) => [
    id,
    nodes.map(({ html, failureSummary }) => `${html} ${failureSummary}`),
  ]);
}

/** By how many pixels the page, or an open dialog, scrolls sideways. */
const overflowOf = (page) =>
  page.evaluate(() => {
    const boxes = [...document.querySelectorAll('dialog[open], dialog[open] > div')].filter(
      (box) => getComputedStyle(box).overflowX !== 'visible',
    );
    return Math.max(
      document.documentElement.scrollWidth - innerWidth,
      ...boxes.map(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth),
    );
  });

/** Two screens are the same to axe when they are made of the same kinds of element, in the same size and theme. */
function lookOf() {
  const kinds = [...document.querySelectorAll('body *')].map((it) =>
    [it.tagName, it.getAttribute('class'), it.getAttributeNames()].join(),
  );
  const isDark = matchMedia('(prefers-color-scheme: dark)').matches;
  return [document.title, innerWidth, isDark, ...[...new Set(kinds)].toSorted()].join();
}

const checkedLooks = new Set();

/** What every screen must be: without a WCAG 2.2 AA fault that axe can find, and no wider than the window. */
export async function expectSound(page) {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  const look = await page.evaluate(lookOf);
  if (!checkedLooks.has(look)) expect(await violationsOf(page)).toEqual([]);
  checkedLooks.add(look);
  expect(await overflowOf(page)).toBeLessThanOrEqual(0);
}

const isEveryDialogShown = () =>
  [...document.querySelectorAll('dialog[open]')].every((dialog) => dialog.checkVisibility());

export const uncheckedDialogOf = (page) => page.locator('dialog[open]:not([data-checked])').last();

/** Checks the dialog on top in both themes, one of them on the narrowest phone, and keeps a picture of each. */
export async function checkOpenDialog(page) {
  const title = await page.evaluate(() => {
    const dialogs = [...document.querySelectorAll('dialog[open]:not([data-checked])')];
    for (const dialog of dialogs) dialog.dataset.checked = '';
    return dialogs.at(-1)?.innerText.split('\n')[0];
  });
  if (title === undefined) return;
  // A button stays busy for as long as the question that it raised is open.
  await page.waitForFunction(() => !document.querySelector('[aria-busy="true"]:not(button)'));

  const size = page.viewportSize();
  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 320],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const look = `${title}, ${colorScheme}, ${width} px`;
    expect.soft(await page.evaluate(isEveryDialogShown), look).toBe(true);
    expect.soft(await violationsOf(page), look).toEqual([]);
    expect.soft(await overflowOf(page), look).toBeLessThanOrEqual(0);
    await page.screenshot({ path: test.info().outputPath(`${look.replace(/[^\p{L}\d]+/gu, '-')}.png`) });
  }
  await page.emulateMedia({ colorScheme: 'light' });
  await page.setViewportSize(size);
}
