import { monthOf } from '#contract/days.ts';
import { expect, test, today } from '#test/support/browser.ts';
import { referenceCenter } from '#test/support/reference-center.ts';
import { weigh } from '#test/support/weigh.ts';

test('the sign-in page needs at most 120 kB of JavaScript, its cookie banner included', async ({
  page,
  context,
}) => {
  await context.clearCookies();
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
  await expect(page.getByRole('rowheader')).toHaveCount(60);
  expect.soft(children.calls).toBeLessThanOrEqual(4);
  expect.soft(children.bytes).toBeLessThanOrEqual(100_000);
});
