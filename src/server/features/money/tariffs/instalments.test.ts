import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, daysBetween, eachDay, isWorkday, monthOf } from '#contract/days.ts';
import { monthsSpanned, reservationsOf } from '#contract/features/money/contracts/rules.ts';
import { sum } from '#contract/money.ts';
import { instalmentIn, instalmentsOf, quote, settlementOf, spread, totalMinutes } from './instalments.ts';

const weekOf = (weekdays, start, end) => weekdays.map((weekday) => ({ weekday, start, end }));
const equal = (count) => Array(count).fill(1000);
const planOf = ({ instalments = 12, ...terms }) => ({
  kind: 'regular',
  firstDay: '2026-01-01',
  lastDay: '2026-12-31',
  cycleStart: '2026-01-01',
  weeks: [weekOf([1, 2, 3, 4, 5], '08:00', '17:00')],
  closedDays: [],
  monthWeights: equal(instalments),
  settlingIn: null,
  endedOn: null,
  endReason: null,
  ...terms,
});
const leavingOpen = (days) => eachDay('2026-01-01', '2026-12-31').filter(isWorkday).slice(days);

test('230 days of 9 hours at 2.22 € are 12 instalments of 172.5 hours and 382.95 €', () => {
  expect(quote(planOf({ closedDays: leavingOpen(230) }), 222)).toMatchObject({
    days: 230,
    monthlyMinutes: 172.5 * 60,
    instalment: 38_295,
    lastInstalment: 38_295,
  });
});

test('227 days of 10 hours are 189.17 hours a month, not 190', () => {
  const plan = planOf({ closedDays: leavingOpen(227), weeks: [weekOf([1, 2, 3, 4, 5], '08:00', '18:00')] });
  expect(quote(plan, 100)).toMatchObject({
    monthlyMinutes: 11_350,
    instalment: 18_917,
    lastInstalment: 18_913,
  });
});

test('an occasional contract has no instalment and no settlement, even with no hours', () => {
  const plan = planOf({ kind: 'occasional', weeks: [[]], endedOn: '2026-03-10', endReason: 'ended' });
  expect(quote(plan, 222)).toMatchObject({ total: 0, instalments: 0, instalment: 0 });
  expect([instalmentsOf(plan, () => 222), settlementOf(plan, () => 222)]).toEqual([[], undefined]);
});

test.for([
  [1000, 3, 333, 334],
  [1001, 3, 334, 333],
  [6, 12, 0, 6],
  [0, 12, 0, 0],
])('%i cents in %i parts are parts of %i and a last of %i', ([total, count, instalment, lastInstalment]) => {
  expect(spread(total, equal(count))).toEqual([...Array(count - 1).fill(instalment), lastInstalment]);
});

const clock = (quarters) =>
  [Math.floor(quarters / 4), (quarters % 4) * 15].map((part) => String(part).padStart(2, '0')).join(':');
const anyWeek = fc
  .tuple(
    fc.subarray([1, 2, 3, 4, 5, 6], { minLength: 1 }),
    fc.integer({ min: 26, max: 48 }),
    fc.integer({ min: 1, max: 44 }),
  )
  .map(([weekdays, start, length]) => weekOf(weekdays, clock(start), clock(start + length)));
const anyPlan = fc
  .record({
    start: fc.nat(730),
    length: fc.integer({ min: 0, max: 399 }),
    weeks: fc.array(anyWeek, { minLength: 1, maxLength: 2 }),
    closed: fc.array(fc.nat(399), { maxLength: 30 }),
    instalments: fc.integer({ min: 1, max: 14 }),
  })
  .map(({ start, length, closed, instalments, ...terms }) => {
    const firstDay = addDays('2026-01-01', start);
    const lastDay = addDays(firstDay, length);
    return planOf({
      ...terms,
      firstDay,
      lastDay,
      cycleStart: firstDay,
      closedDays: closed.map((offset) => addDays(firstDay, offset)),
      instalments: Math.min(instalments, monthsSpanned(firstDay, lastDay)),
    });
  });
const anyRate = fc.integer({ min: 0, max: 1200 });
/** A price that may change with any month. */
const anyScale = fc
  .array(anyRate, { minLength: 1, maxLength: 4 })
  .map((rates) => (month) => rates[Math.floor(Number(month.slice(5)) / 3) % rates.length]);

const dayOf = (plan, offset) =>
  addDays(plan.firstDay, offset % (daysBetween(plan.firstDay, plan.lastDay) + 1));
const cutBefore = (plan, day, endReason) => ({ ...plan, endedOn: addDays(day, -1), endReason });
const holds = (...property) => fc.assert(fc.property(...property), { seed: 9, numRuns: 40 });

/** What the invoices of all its months ask for. */
function billed(plan, rateIn) {
  const months = new Set(eachDay(addDays(plan.firstDay, -31), addDays(plan.lastDay, 31)).map(monthOf));
  const lines = [...months].flatMap((month) => instalmentIn(plan, month, rateIn(month)) ?? []);
  lines.push(settlementOf(plan, rateIn) ?? { amount: 0, minutes: 0 });
  return { amount: sum(lines.map(({ amount }) => amount)), minutes: totalMinutes(lines) };
}

test('the hours that are priced are those of the reserved days, one by one', () => {
  holds(anyPlan, (plan) => {
    const reserved = reservationsOf(plan);
    expect(quote(plan, 0)).toMatchObject({ days: reserved.length, minutes: totalMinutes(reserved) });
  });
});

test('the instalments add up to the contract’s total, and none is below zero', () => {
  holds(anyPlan, anyRate, (plan, rate) => {
    const { total, minutes } = quote(plan, rate);
    expect(billed(plan, () => rate)).toEqual({ amount: total, minutes });
    expect(instalmentsOf(plan, () => rate).filter(({ amount }) => amount < 0)).toEqual([]);
  });
});

test('when the scale changes, every hour is still billed once, and each month as if its price had always held', () => {
  holds(anyPlan, anyScale, (plan, rateIn) => {
    const instalments = instalmentsOf(plan, rateIn);
    expect(totalMinutes(instalments)).toBe(quote(plan, 0).minutes);
    for (const { month, rank, count, amount } of instalments)
      expect(amount).toBe(quote(plan, rateIn(month))[rank === count ? 'lastInstalment' : 'instalment']);
  });
});

test('after an early end, the family has paid for the days up to it, each at the price of its month', () => {
  holds(anyPlan, anyScale, fc.nat(), fc.constantFrom('ended', 'amended'), (plan, rateIn, offset, reason) => {
    const cut = cutBefore(plan, dayOf(plan, offset), reason);
    const exact = reservationsOf(cut).reduce(
      (total, day) => total + (day.minutes * rateIn(monthOf(day.date))) / 60,
      0,
    );
    // At each of at most four prices, the amount is rounded to the cent.
    const rounding = 4 * 0.5;
    expect(Math.abs(billed(cut, rateIn).amount - exact)).toBeLessThanOrEqual(rounding);
  });
});

test('a cancelled contract costs nothing', () => {
  holds(anyPlan, anyScale, (plan, rateIn) => {
    expect(billed(cutBefore(plan, plan.firstDay, 'ended'), rateIn)).toEqual({ amount: 0, minutes: 0 });
  });
});

test('amendments that change nothing leave the hours as they were, and the total within their rounding', () => {
  holds(anyPlan, anyRate, fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), (signed, rate, offsets) => {
    const chain = [signed];
    const { total, minutes } = quote(chain[0], rate);
    for (const offset of offsets) {
      const last = chain.pop();
      const firstDay = dayOf(last, offset);
      chain.push(cutBefore(last, firstDay, 'amended'), {
        ...last,
        firstDay,
        monthWeights: last.monthWeights.slice(0, monthsSpanned(firstDay, last.lastDay)),
      });
    }
    const parts = chain.map((plan) => billed(plan, () => rate));
    expect(totalMinutes(parts)).toBe(minutes);
    expect(Math.abs(sum(parts.map(({ amount }) => amount)) - total)).toBeLessThanOrEqual(
      (chain.length + 1) / 2,
    );
  });
});
