import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';

/** What a first visit fetches until the page is still: gzipped JavaScript, and API calls with their bytes. */
export async function weigh(page, open) {
  const responses = [];
  const keep = (response) => responses.push(response);
  page.on('response', keep);
  await open();
  await page.waitForLoadState('networkidle');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible({ timeout: 30_000 });
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0, { timeout: 30_000 });
  page.off('response', keep);

  const weight = { script: 0, calls: 0, bytes: 0 };
  for (const response of responses) {
    if (response.url().endsWith('.js')) weight.script += gzipSync(await response.body(), { level: 9 }).length;
    // The live stream is no call: it stays open.
    if (!/\/api\/(?!live\b)/.test(response.url())) continue;
    weight.calls += 1;
    weight.bytes += (await response.body()).length;
  }
  return weight;
}
