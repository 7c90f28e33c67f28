import { expect, test } from 'vitest';
import { addMonths, dayAt, monthOf } from '#contract/days.ts';
import { createClient, succeeded } from '#test/support/client.ts';
import { uniqueEmail } from '#test/support/given.ts';
import { folder, start } from '#test/support/processes.ts';

const months = [-3, -2, -1].map((offset) => addMonths(monthOf(dayAt(new Date(), 'Europe/Paris')), offset));
const pathOf = (month) => `/api/payment-history/${month.replace('-', '/')}`;
const families = 6;

test('killed in the middle of closings, the server comes back to whole months, and ends with no gap', async () => {
  const DATA_DIR = await folder();
  const first = await start({ DATA_DIR });
  const { given } = first;
  const [admin, nanny] = [await given.admin(), await given.nanny()];
  for (let rank = 0; rank < families; rank++) {
    const child = await given.child({ parentName: `Parent ${rank}`, parentMail: uniqueEmail() });
    await given.plan(
      child,
      nanny,
      months.map((month) => `${month}-12`),
    );
  }

  // Closings take turns, so when one answers the next is under way.
  await Promise.any(months.map((month) => succeeded(admin.post(`${pathOf(month)}/close`))));
  await first.stop('SIGKILL');

  const second = await start({ DATA_DIR });
  const director = createClient(second.url, { cookie: admin.cookie });
  const numbers = [];
  for (const month of months) {
    const { issued } = await succeeded(director.post(`${pathOf(month)}/close`));
    expect([0, families]).toContain(issued.length);
    numbers.push(
      ...(await director.read(pathOf(month))).map(({ invoiceNumber }) => Number(invoiceNumber.slice(-4))),
    );
    expect(await director.read(`${pathOf(month)}/delivery`)).toMatchObject({ pending: families, failed: 0 });
  }
  expect(numbers.toSorted((a, b) => a - b)).toEqual(
    Array.from({ length: 3 * families }, (_, index) => index + 1),
  );
}, 120_000);
