import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, addMonths, eachDay, isWorkday } from '#contract/days.ts';
import { monthsSpanned } from '#contract/features/money/contracts/rules.ts';
import { absenceReasons } from '#contract/features/planning/absences/rules.ts';
import { minuteOfDay } from '#contract/hours.ts';
import { sum } from '#contract/money.ts';
import { divideCharges, partsOfLines } from '#server/features/money/billing/rules.ts';
import { weekOf } from '#test/support/given.ts';
import { amountOf, datesOf, priceChild } from './child-month.ts';
import { claimsOn } from './claims.ts';
import { billedMinutesOf } from './hourly.ts';

const contract = ({ instalments = 12, ...terms } = {}) => ({
  id: 'contract',
  kind: 'regular',
  tariff: 'hourly',
  hourlyRate: 200,
  parentId: null,
  householdParentId: null,
  firstDay: '2026-01-01',
  lastDay: '2026-12-31',
  endedOn: null,
  endReason: null,
  weeks: [weekOf([1, 2, 3, 4, 5])],
  cycleStart: '2026-11-02',
  closedDays: [],
  monthWeights: Array(
    Math.min(instalments, monthsSpanned(terms.firstDay ?? '2026-01-01', terms.lastDay ?? '2026-12-31')),
  ).fill(1000),
  settlingIn: null,
  ...terms,
});
const away = (reason, firstDay, lastDay = firstDay) => ({ reason, firstDay, lastDay, excused: false });
const stay = (date, from = '08:30', to = '17:30') => ({ date, from, to });
const psu = { kind: 'creche', edits: [], households: {} };

/** Every shared day goes to the first household that could owe it. */
function price(
  month,
  { stays = [], ...facts },
  { illnessWaitingDays = 3, toleranceMinutes = 0, ...terms } = {},
) {
  const child = {
    planned: [],
    absences: [],
    dayPayers: [],
    attended: stays.map(({ date }) => date),
    stays,
    ...facts,
  };
  const rules = Object.entries({ illnessWaitingDays, toleranceMinutes }).map(([rule, value]) => ({
    rule,
    from: '2026-01-01',
    value,
  }));
  const centre = { rates: [], closedDays: [], rules, psu, ...terms };
  const dayPayers = priceChild(child, month, centre).sharedDays.map(({ date, parentIds }) => ({
    date,
    parentId: parentIds[0],
  }));
  return priceChild({ ...child, dayPayers }, month, centre).charges;
}
const hourlyOf = (charges) => charges.flatMap(({ hourly = [] }) => hourly);
const linesOf = (charges) =>
  hourlyOf(charges).flatMap(({ lines }) =>
    lines.map((line) => [line.kind, line.minutes / 60, line.subtotal]),
  );
const remarksOf = (charges) =>
  hourlyOf(charges).flatMap(({ days }) =>
    days.flatMap(({ date, remark }) => (remark ? [[date, remark]] : [])),
  );
const openFor = (days) => eachDay('2026-01-01', '2026-12-31').filter(isWorkday).slice(days);

test('230 days of 9 h over 12 instalments at 2.22 is 172.5 h and 382.95 € a month', () => {
  const contracts = [contract({ hourlyRate: 222, closedDays: openFor(230) })];
  expect(linesOf(price('2026-03', { contracts }))).toEqual([['instalment', 172.5, 382_95]]);
});

test('227 days of 10 h over 12 instalments is 189.17 h a month, not 190', () => {
  const contracts = [
    contract({ weeks: [weekOf([1, 2, 3, 4, 5], '08:00', '18:00')], closedDays: openFor(227) }),
  ];
  expect(linesOf(price('2026-03', { contracts }))).toEqual([['instalment', expect.closeTo(189.17), 378_33]]);
});

test('ill from Friday 27 November to Tuesday 1 December: Friday is billed, then each day deducted in its month', () => {
  const facts = {
    contracts: [contract()],
    absences: [away('certified_illness', '2026-11-27', '2026-12-01')],
  };
  expect(remarksOf(price('2026-11', facts))).toEqual([
    ['2026-11-27', 'waiting'],
    ['2026-11-30', 'deducted'],
  ]);
  expect(remarksOf(price('2026-12', facts))).toEqual([['2026-12-01', 'deducted']]);
  expect(linesOf(price('2026-12', facts))[1]).toEqual(['deduction', -9, -18_00]);
  expect(linesOf(price('2026-11', facts, { illnessWaitingDays: 0 }))[1]).toEqual(['deduction', -18, -36_00]);
});

test.each(['regular', 'occasional'])(
  '5 Wednesdays of 9 h at 1.43, three deducted, one of them entered twice, is 18 h and 25.74 € (%s)',
  (kind) => {
    const period = { firstDay: '2026-09-01', lastDay: '2026-09-30' };
    const contracts = [contract({ kind, ...period, hourlyRate: 143, weeks: [weekOf([3])] })];
    const absences = [away('hospitalisation', '2026-09-07', '2026-09-16'), away('exclusion', '2026-09-16')];
    const charges = price('2026-09', { contracts, absences }, { closedDays: ['2026-09-23', '2026-09-24'] });
    expect([billedMinutesOf(hourlyOf(charges)), amountOf(charges[0])]).toEqual([18 * 60, 25_74]);
  },
);

test('an occasional contract with no reserved hours bills the hours attended, and nothing else', () => {
  const facts = { contracts: [contract({ kind: 'occasional', weeks: [] })], planned: ['2026-11-04'] };
  expect(price('2026-11', facts)).toEqual([]);
  expect(linesOf(price('2026-11', { ...facts, stays: [stay('2026-11-03', '08:20', '17:10')] }))).toEqual([
    ['attended', 9.5, 19_00],
  ]);
});

test.each([
  ['the child came', { absences: [away('exclusion', '2026-11-03')], stays: [stay('2026-11-03')] }, {}],
  ['the illness has no certificate', { absences: [away('illness', '2026-11-02', '2026-11-13')] }, {}],
  ['it was never reserved', { absences: [away('hospitalisation', '2026-11-07', '2026-11-08')] }, {}],
  [
    'the contract already left the closure out',
    { contracts: [contract({ closedDays: ['2026-11-11'] })] },
    { closedDays: ['2026-11-11'] },
  ],
])('a day is not deducted when %s', (_, facts, terms) => {
  const lines = linesOf(price('2026-11', { contracts: [contract()], ...facts }, terms));
  expect(lines.map(([kind]) => kind)).toEqual(['instalment']);
});

test('a per-day contract bills its reserved days to its guardian, and the days before it are shared', () => {
  const terms = { tariff: 'per_day', parentId: 'mother', firstDay: '2026-11-16', weeks: [weekOf([1])] };
  const charges = price('2026-11', { contracts: [contract(terms)], planned: ['2026-11-09', '2026-11-17'] });
  expect(charges.map((charge) => [charge.parentId, datesOf(charge), amountOf(charge)])).toEqual([
    [null, ['2026-11-09'], 2_00],
    ['mother', ['2026-11-16', '2026-11-17', '2026-11-23', '2026-11-30'], 8_00],
  ]);
});

test.each([
  ['2026-11-02', [[[1, 2]], [[4, 5]]], 'mother'],
  ['2026-11-04', [[[1, 2]], [[4, 5]]], 'mother'],
  ['2026-11-07', [[[1, 2]], [[4, 5]]], 'father'],
  ['2026-11-04', [[[1, 2]], []], 'father'],
  [
    '2026-11-13',
    [
      [[4], []],
      [[], [1]],
    ],
    'father',
  ],
])('%s, between one household’s weeks %j, is billed on the contract named %s', (day, weeks, whose) => {
  const contracts = ['mother', 'father'].map((id, at) =>
    contract({ id, weeks: weeks[at].map((it) => weekOf(it)) }),
  );
  expect(claimsOn(contracts, day)[0].id).toBe(whose);
});

const seeded = { seed: 9, numRuns: 150 };
const day = fc.nat(29).map((offset) => addDays('2026-11-01', offset));
const timeOf = (minute) => new Date(minute * 60_000).toISOString().slice(11, 16);
const minutes = (count) =>
  fc
    .uniqueArray(fc.integer({ min: 360, max: 1260 }), { minLength: count, maxLength: count })
    .map((drawn) => drawn.toSorted((a, b) => a - b).map(timeOf));

const contractOver = (id, weekdays) =>
  fc
    .record({
      kind: fc.constantFrom('regular', 'occasional'),
      tariff: fc.constantFrom('hourly', 'hourly', 'per_day'),
      hourlyRate: fc.nat(1200),
      parentId: fc.constantFrom(null, id),
      firstDay: fc.oneof(fc.constant('2026-09-01'), day),
      end: fc.option(fc.nat(40)),
      days: fc.subarray(weekdays),
      hours: minutes(2),
    })
    .map(({ end, days, hours, ...terms }) =>
      contract({
        ...terms,
        id,
        weeks: [weekOf(days, ...hours)],
        lastDay: '2027-01-31',
        ...(end !== null && {
          endedOn: addDays(terms.firstDay, end + 30 * (terms.firstDay < '2026-11')),
          endReason: 'ended',
        }),
      }),
    );

const facts = fc.record({
  contracts: fc.tuple(contractOver('mother', [1, 2, 3]), contractOver('father', [4, 5])),
  planned: fc.uniqueArray(day),
  absences: fc.array(
    fc
      .tuple(fc.constantFrom(...absenceReasons), day, fc.nat(8))
      .map(([reason, first, length]) => away(reason, first, addDays(first, length))),
    { maxLength: 5 },
  ),
  stays: fc
    .uniqueArray(fc.tuple(day, minutes(4)), { selector: ([date]) => date })
    .map((days) => days.flatMap(([date, [a, b, c, d]]) => [stay(date, a, b), stay(date, c, d)])),
});
const terms = fc.record({
  closedDays: fc.uniqueArray(day, { maxLength: 4 }),
  illnessWaitingDays: fc.nat(3),
  toleranceMinutes: fc.nat(15),
});

/** Minute by minute, with no interval arithmetic: those of a half-hour begun outside the reservation. */
function countExtra({ reserved, stays }) {
  const isIn = (minute, from, to) => minuteOfDay(from) <= minute && minute < minuteOfDay(to);
  const sideOf = (minute) =>
    reserved && (isIn(minute, reserved.start, reserved.end) ? 'in' : minute < minuteOfDay(reserved.start));
  const all = Array.from({ length: 1440 }, (_, minute) => minute).filter((minute) => sideOf(minute) !== 'in');
  const cellOf = (minute) => `${Math.floor(minute / 30)} ${sideOf(minute)}`;
  const begun = new Set(all.filter((it) => stays.some(({ from, to }) => isIn(it, from, to))).map(cellOf));
  return all.filter((minute) => begun.has(cellOf(minute))).length;
}

test('no day is on two tariffs or two contracts, and no hour is billed or deducted twice', () => {
  const property = fc.property(facts, terms, (child, centre) => {
    const charges = price('2026-11', child, { ...centre, toleranceMinutes: 0 });
    const days = hourlyOf(charges).flatMap((it) => it.days);
    const dates = [...charges.flatMap(({ lines }) => datesOf({ lines })), ...days.map(({ date }) => date)];
    expect(new Set(dates).size).toBe(dates.length);
    expect(charges.flatMap(datesOf)).toEqual(expect.arrayContaining(child.stays.map(({ date }) => date)));

    for (const it of days) {
      expect(it.extraMinutes).toBe(it.stays.length > 0 ? countExtra(it) : 0);
      expect([0, it.stays.length === 0 && it.reserved.minutes]).toContain(it.deductedMinutes);
    }
    for (const { lines, days: own, rate } of hourlyOf(charges)) {
      const changes = lines.filter(({ kind }) => ['extra', 'attended', 'deduction'].includes(kind));
      expect(sum(changes.map((line) => line.minutes))).toBe(
        sum(own.map((it) => it.extraMinutes - it.deductedMinutes)),
      );
      for (const line of changes)
        expect(Math.abs(line.subtotal * 60 - line.minutes * rate)).toBeLessThanOrEqual(30);
    }
  });
  fc.assert(property, { ...seeded, numRuns: 60 });
});

test('the order of entry does not matter, and neither does entering an absence twice', () => {
  const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });
  const twoWays = facts.chain((child) =>
    fc.tuple(
      fc.constant(child),
      fc.record({
        contracts: shuffled(child.contracts),
        planned: shuffled(child.planned),
        stays: shuffled(child.stays),
        absences: shuffled([...child.absences, ...child.absences]),
      }),
    ),
  );
  const property = fc.property(twoWays, terms, ([child, again], centre) => {
    expect(price('2026-11', again, centre)).toEqual(price('2026-11', child, centre));
  });
  fc.assert(property, seeded);
});

test('the payers’ parts add up to the child’s month, and each part to its lines, credits included', () => {
  const property = fc.property(facts, terms, fc.nat(100), (child, centre, share) => {
    const charges = price('2026-11', child, centre);
    const byShare = [share, 100 - share].map((it, at) => ({ parentId: ['mother', 'father'][at], share: it }));
    const { byPayer } = divideCharges(
      charges.map(({ parentId, ...charge }) => ({
        ...charge,
        shares: parentId ? [{ parentId, share: 100 }] : byShare,
      })),
    );
    const parts = [...byPayer.values()].flat();
    expect(sum(parts.map(({ part }) => part))).toBe(sum(charges.map(amountOf)));
    for (const whole of parts) {
      const items = Object.values(partsOfLines(whole)).flat();
      expect(sum(items.map(({ part }) => part))).toBe(whole.part);
      for (const { part, subtotal } of items)
        expect(Math.abs(part - (subtotal * whole.share) / 100)).toBeLessThan(3);
    }
  });
  fc.assert(property, seeded);
});

test('however it is cut short, a contract’s months add up to the hours that it reserved until then', () => {
  const cut = fc.tuple(fc.nat(300), fc.constantFrom('ended', 'amended'), fc.integer({ min: 1, max: 12 }));
  const property = fc.property(cut, fc.nat(1200), ([offset, endReason, instalments], hourlyRate) => {
    const endedOn = addDays('2026-01-01', offset);
    const contracts = [contract({ endedOn, endReason, instalments, hourlyRate })];
    const year = Array.from({ length: 12 }, (_, at) => price(addMonths('2026-01', at), { contracts })).flat();
    const hours = 9 * eachDay('2026-01-01', endedOn).filter(isWorkday).length;
    expect([billedMinutesOf(hourlyOf(year)), sum(year.map(amountOf))]).toEqual([
      hours * 60,
      hours * hourlyRate,
    ]);
  });
  fc.assert(property, { ...seeded, numRuns: 30 });
});
