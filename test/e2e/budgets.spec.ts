import { gzipSync } from 'node:zlib';
import { monthOf } from '#contract/days.ts';
import { expect, test, today } from '#test/support/browser.ts';
import { referenceCenter } from '#test/support/reference-center.ts';

/** What a first visit fetches until the page is still: gzipped JavaScript, and API calls with their bytes. */
async function weigh(page, open) {
  const responses = [];
  const keep = (response) => responses.push(response);
  page.on('response', keep);
  await open();
  await page.waitForLoadState('networkidle');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  page.off('response', keep);

  const weight = { script: 0, calls: 0, bytes: 0 };
  for (const response of responses) {
    if (response.url().endsWith('.js')) weight.script += gzipSync(await response.body(), { level: 9 }).length;
    if (!response.url().includes('/api/')) continue;
    weight.calls += 1;
    weight.bytes += (await response.body()).length;
  }
  console.log(new URL(page.url()).pathname, weight);
  return weight;
}

test('the sign-in page needs at most 120 kB of JavaScript', async ({ page }) => {
  expect((await weigh(page, () => page.goto('/login'))).script).toBeLessThanOrEqual(120_000);
});

test('with 60 children, the dashboard and the children’s page keep to their budgets', async ({
  page,
  given,
  visit,
}) => {
  const admin = await referenceCenter(given, monthOf(today));

  const dashboard = await weigh(page, () => visit(admin, '/dashboard'));
  expect.soft(dashboard.script).toBeLessThanOrEqual(160_000);
  expect.soft(dashboard.calls).toBeLessThanOrEqual(6);
  expect.soft(dashboard.bytes).toBeLessThanOrEqual(400_000);

  const children = await weigh(page, () => visit(admin, '/children'));
  await expect(page.getByRole('article')).toHaveCount(60);
  expect.soft(children.calls).toBeLessThanOrEqual(4);
  expect.soft(children.bytes).toBeLessThanOrEqual(100_000);
});
