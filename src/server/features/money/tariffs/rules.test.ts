import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '#contract/days.ts';
import { billedDays, chargeOf, linesFor } from './rules.ts';

const friday = '2026-11-27';
const monday = '2026-11-30';
const tuesday = '2026-12-01';
const planned = [friday, monday, tuesday];
const terms = { rates: [], closedDays: [], rules: [] };
const away = (reason, firstDay = friday, lastDay = tuesday) => ({
  reason,
  firstDay,
  lastDay,
  excused: false,
});

test.each([
  ['no absence', {}, {}, planned],
  ['a certified illness, after its waiting period', { absences: [away('certified_illness')] }, {}, [friday]],
  [
    'the same, entered in two pieces',
    { absences: [away('certified_illness', monday), away('certified_illness', friday, '2026-11-29')] },
    {},
    [friday],
  ],
  [
    'two separate illnesses',
    { absences: [away('certified_illness', friday, friday), away('certified_illness', monday)] },
    {},
    planned,
  ],
  [
    'a centre with no waiting period',
    { absences: [away('certified_illness')] },
    { rules: [{ rule: 'illnessWaitingDays', from: '2026-01-01', value: 0 }] },
    [],
  ],
  ['an illness without a certificate', { absences: [away('illness')] }, {}, planned],
  ['a hospital stay', { absences: [away('hospitalisation')] }, {}, []],
  ['an exclusion', { absences: [away('exclusion', monday, monday)] }, {}, [friday, tuesday]],
  ['an excused leave', { absences: [{ ...away('leave', monday), excused: true }] }, {}, [friday]],
  ['a closure', {}, { closedDays: [monday] }, [friday, tuesday]],
  [
    'a day attended despite its absence',
    { absences: [away('hospitalisation')], attended: [monday] },
    {},
    [monday],
  ],
  ['an unplanned day, attended twice', { planned: [], attended: [monday, monday] }, {}, [monday]],
])('billed days with %s', (_, facts, changedTerms, billed) => {
  expect(
    billedDays({ planned, attended: [], absences: [], ...facts }, { ...terms, ...changedTerms }),
  ).toEqual(billed);
});

test('every day is on one line, and every line multiplies out', () => {
  const day = fc.nat(30).map((offset) => addDays('2026-12-01', offset));
  const rates = fc.uniqueArray(fc.record({ from: day, amount: fc.nat(20_000) }), {
    selector: ({ from }) => from,
  });
  const property = fc.property(fc.uniqueArray(day), rates, (days, dated) => {
    const sorted = dated.toSorted((a, b) => a.from.localeCompare(b.from));
    const lines = linesFor(days, sorted);
    const dayByDay = days.map((date) => sorted.filter(({ from }) => from <= date).at(-1)?.amount ?? 200);

    expect(lines.flatMap((line) => line.days).toSorted()).toEqual(days.toSorted());
    expect(lines.every((line) => line.subtotal === line.rate * line.days.length)).toBe(true);
    expect(chargeOf(lines)).toBe(dayByDay.reduce((total, rate) => total + rate, 0));
  });
  fc.assert(property, { seed: 2 });
});
