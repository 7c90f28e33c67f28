import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '#contract/money.ts';
import { spreadHours } from './attested-hours.ts';

const minutes = fc.nat(13_000);
const month = (billedMinutes, realMinutes, isIrregular = false, isLast = false) => ({
  billedMinutes,
  realMinutes,
  isIrregular,
  isLast,
  part: Math.round((billedMinutes * 735) / 60),
  rate: 735,
  share: 100,
});

test('ordinary months are attested as they were invoiced, even one with no day of care', () => {
  expect(spreadHours([month(600, 900), month(600, 0)])).toEqual([
    { minutes: 600, part: 73_50 },
    { minutes: 600, part: 73_50 },
  ]);
});

test('a settled contract’s hours are never below zero, fit its odd months, and add up to its invoices', () => {
  const property = fc.property(
    minutes,
    fc.array(minutes, { maxLength: 6 }),
    fc.boolean(),
    minutes,
    (instalment, real, startsLate, last) => {
      const months = real.map((it, at) => month(instalment, it, startsLate && at === 0));
      months.push(month(sum([...real, last]) - instalment * real.length, last, true, true));
      const spread = spreadHours(months);
      for (const [at, { billedMinutes, realMinutes, isIrregular }] of months.entries()) {
        expect(spread[at].minutes).toBeGreaterThanOrEqual(0);
        expect(spread[at].minutes).toBeLessThanOrEqual(
          isIrregular ? realMinutes : Math.max(billedMinutes, realMinutes),
        );
      }
      expect(sum(spread.map((it) => it.minutes))).toBe(sum(months.map((it) => it.billedMinutes)));
      expect(sum(spread.map(({ part }) => part))).toBe(sum(months.map(({ part }) => part)));
    },
  );
  fc.assert(property, { seed: 16, numRuns: 300 });
});
