import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, addMonths, daysBetween, eachDay, firstDayOf, monthOf, weekdayOf } from '#contract/days.ts';
import { minutesOf } from '#contract/hours.ts';
import { sum } from '#contract/money.ts';
import { shippedScale } from '#server/features/money/psu/shipped-scale.ts';
import { amountOf, datesOf, priceChild } from '#server/features/money/tariffs/child-month.ts';
import { billedMinutesOf } from '#server/features/money/tariffs/hourly.ts';
import { weekOf } from '#test/support/given.ts';
import { cutAfter } from './endings.ts';
import { termsOf } from './terms.ts';

/** A Monday, so that a day's week is its distance from it. */
const firstDay = '2026-01-05';
const lastDay = '2026-05-31';
const months = Array.from({ length: 7 }, (_, index) => addMonths('2025-12', index));

const day = fc.nat(daysBetween(firstDay, lastDay)).map((offset) => addDays(firstDay, offset));
const periods = fc.array(
  fc.tuple(day, fc.nat(13)).map(([first, length]) => ({ firstDay: first, lastDay: addDays(first, length) })),
  { maxLength: 3 },
);
const weekdays = fc.subarray([1, 2, 3, 4, 5], { minLength: 1 });
const dailyRate = 415;

/** A contract, its amendments in order, and perhaps an early end. */
const chainOf = (changes) =>
  fc
    .tuple(
      fc.record({ ...changes, instalments: fc.integer({ min: 2, max: 5 }), leave: periods }),
      fc.array(fc.record({ ...changes, firstDay: day }), { maxLength: 3 }),
      fc.option(day, { freq: 2 }),
    )
    .map(([signed, amendments, endsOn]) => ({
      steps: [{ ...signed, firstDay }, ...amendments.toSorted((a, b) => daysBetween(b.firstDay, a.firstDay))],
      endsOn: endsOn ?? lastDay,
    }));

const daysIn = (ranges) => ranges.flatMap((range) => eachDay(range.firstDay, range.lastDay));
const weekNumber = (date) => Math.floor(daysBetween(firstDay, date) / 7);

/** The closures are added after signing, so only the amendments know of them. */
function contractsOf({ steps, endsOn }, closed) {
  const rows = [];
  for (const step of steps) {
    const before = rows.at(-1);
    let terms;
    try {
      terms = termsOf({ tariff: 'hourly', ...step, lastDay }, before ? daysIn(closed) : [], before);
    } catch (error) {
      fc.pre(!['nothing_reserved', 'too_much_leave'].includes(error.spec?.code));
      throw error;
    }
    if (before) Object.assign(before, { endedOn: addDays(step.firstDay, -1), endReason: 'amended' });
    rows.push({ ...terms, id: `${step.parentId} ${rows.length}` });
  }
  return rows.map((row) => cutAfter(row, endsOn));
}

function chargesOf(chains, { closed, excused, visited = [], edits = [], households = {} }) {
  const child = {
    contracts: chains.flatMap((chain) => contractsOf(chain, closed)),
    absences: excused.map((range) => ({ ...range, reason: 'leave', excused: true })),
    planned: [],
    stays: visited.map((date) => ({ date, from: '08:20', to: '17:10' })),
  };
  const rates = [{ from: firstDay, amount: dailyRate }];
  const psu = { kind: 'creche', edits, households };
  const centre = { rates, closedDays: daysIn(closed), rules: [], psu };
  return months.flatMap((month) => {
    const attended = visited.filter((date) => date.startsWith(month));
    const stays = child.stays.filter(({ date }) => date.startsWith(month));
    const { sharedDays } = priceChild({ ...child, attended, stays, dayPayers: [] }, month, centre);
    const dayPayers = sharedDays.map(({ date, parentIds }) => ({ date, parentId: parentIds[0] }));
    return priceChild({ ...child, attended, stays, dayPayers }, month, centre).charges;
  });
}

/** Day by day, from what was asked for, with no instalment or settlement. */
function daysDue({ steps, endsOn }, { closed, excused }) {
  const off = new Set(daysIn([...steps[0].leave, ...closed, ...excused]));
  return eachDay(firstDay, endsOn).flatMap((date) => {
    const at = steps.findLastIndex((step) => step.firstDay <= date);
    const { weeks, ...step } = steps[at];
    const alternatesSince = steps[steps.slice(0, at).findLastIndex((it) => it.weeks.length < 2) + 1].firstDay;
    const week = weeks[(weekNumber(date) - weekNumber(alternatesSince)) % weeks.length];
    const slot = week.find(({ weekday }) => weekday === weekdayOf(date));
    return slot && !off.has(date) ? [{ ...step, date, minutes: minutesOf(slot) }] : [];
  });
}

const heldBy = (holder, items) => items.filter(({ parentId }) => parentId === holder);
const hourlyOf = (charges) => charges.flatMap(({ hourly = [] }) => hourly);
const daysOff = { closed: periods, excused: periods };

test('through amendments and an early end, each holder pays once for each of their days that is not taken off', () => {
  const anyChain = chainOf({
    weeks: fc.array(
      weekdays.map((days) => weekOf(days)),
      { minLength: 1, maxLength: 2 },
    ),
    hourlyRate: fc.nat(1200),
    parentId: fc.constantFrom('mother', 'father'),
  });
  const property = fc.property(anyChain, fc.record(daysOff), (chain, events) => {
    const charges = chargesOf([chain], events);
    const due = daysDue(chain, events);
    for (const holder of ['mother', 'father']) {
      const billed = heldBy(holder, charges);
      const days = heldBy(holder, due);
      expect([billedMinutesOf(hourlyOf(billed)), sum(billed.map(amountOf))]).toEqual([
        days.length * 9 * 60,
        sum(days.map(({ hourlyRate }) => 9 * hourlyRate)),
      ]);
    }
  });
  fc.assert(property, { seed: 9, numRuns: 40 });
});

/** Opposite weeks, with hours that do not come to whole cents, and any change of care or tariff. */
const custody = fc.tuple(
  ...['mother', 'father'].map((holder, turn) =>
    chainOf({
      weeks: fc
        .tuple(weekdays, fc.integer({ min: 10, max: 59 }))
        .map(([days, minute]) => [[], []].with(turn, weekOf(days, '08:00', `17:${minute}`))),
      kind: fc.constantFrom('regular', 'regular', 'occasional'),
      tariff: fc.constantFrom('hourly', 'psu', 'per_day'),
      hourlyRate: fc.nat(1200),
      parentId: fc.constant(holder),
    }),
  ),
);

test('in shared custody, each guardian pays for their own days, within half a cent for each rounding', () => {
  const property = fc.property(custody, fc.record(daysOff), (chains, events) => {
    const charges = chargesOf(chains, events);
    expect(heldBy(null, charges)).toEqual([]);
    for (const chain of chains) {
      const billed = heldBy(chain.steps[0].parentId, charges);
      const due = daysDue(chain, events);
      expect(billed.flatMap(datesOf).toSorted()).toEqual(due.map(({ date }) => date));
      const byTheHour = due.filter(({ tariff }) => tariff !== 'per_day');
      expect(billedMinutesOf(hourlyOf(billed))).toBe(sum(byTheHour.map(({ minutes }) => minutes)));

      const exact =
        sum(byTheHour.map(({ minutes, hourlyRate }) => minutes * hourlyRate)) / 60 +
        (due.length - byTheHour.length) * dailyRate;
      // A contract's instalments and settlement are rounded once, all together.
      const monthly = hourlyOf(billed)
        .flatMap(({ lines }) => lines)
        .filter(({ kind }) => kind === 'reserved' || kind === 'deduction');
      expect(Math.abs(sum(billed.map(amountOf)) - exact)).toBeLessThanOrEqual(
        (chain.steps.length + monthly.length) / 2,
      );
    }
  });
  fc.assert(property, { seed: 9, numRuns: 40 });
});

test('whatever the contracts became, a day that was due or attended is billed once', () => {
  const anyEvents = fc.record({ ...daysOff, visited: fc.uniqueArray(day, { maxLength: 30, size: 'max' }) });
  const property = fc.property(custody, anyEvents, (chains, events) => {
    const due = chains.flatMap((chain) => daysDue(chain, events)).map(({ date }) => date);
    expect(chargesOf(chains, events).flatMap(datesOf).toSorted()).toEqual(
      [...new Set([...due, ...events.visited])].toSorted(),
    );
  });
  fc.assert(property, { seed: 9, numRuns: 40 });
});

/** Rows that each hold from their day, of which the first is in force from the start. */
const datedRows = (fields) =>
  fc
    .tuple(
      fc.record(fields),
      fc.uniqueArray(fc.record({ ...fields, from: day }), { selector: ({ from }) => from, maxLength: 3 }),
    )
    .map(([first, later]) => [
      { ...first, from: '2026-01-01' },
      ...later.toSorted((a, b) => daysBetween(b.from, a.from)),
    ]);

const declarations = datedRows({
  monthlyResources: fc.integer({ min: 0, max: 1_000_000 }),
  children: fc.integer({ min: 1, max: 3 }),
  disabledChildren: fc.constant(0),
});
const scaleEdits = datedRows({
  floor: fc.integer({ min: 70_000, max: 100_000 }),
  ceiling: fc.integer({ min: 600_000, max: 900_000 }),
}).map((rows) => rows.map((row) => ({ ...shippedScale.at(-1), ...row })));

function psuPriceOn(date, scale, declared) {
  const [{ floor, ceiling }, household] = [scale, declared].map((rows) =>
    rows.findLast(({ from }) => from <= date),
  );
  const resources = Math.min(Math.max(household.monthlyResources, floor), ceiling);
  return Math.round((resources * [619, 516, 413][household.children - 1]) / 1_000_000);
}

test('while households and the scale change, a settled PSU contract costs each day at the price of its month', () => {
  const endedEarly = chainOf({
    weeks: weekdays.map((days) => [weekOf(days)]),
    tariff: fc.constant('psu'),
    parentId: fc.constantFrom('mother', 'father'),
  }).filter(({ endsOn }) => endsOn < lastDay);
  const households = fc.record({ mother: declarations, father: declarations });
  const anyEvents = fc.record({ ...daysOff, households, edits: scaleEdits });

  const property = fc.property(endedEarly, anyEvents, (chain, events) => {
    const charges = chargesOf([chain], events);
    const due = daysDue(chain, events);
    for (const [holder, declared] of Object.entries(events.households)) {
      const prices = heldBy(holder, due).map(({ date, firstDay: startsOn }) => {
        const pricedOn = [startsOn, firstDayOf(monthOf(date))].toSorted().at(-1);
        return 9 * psuPriceOn(pricedOn, events.edits, declared);
      });
      expect(sum(heldBy(holder, charges).map(amountOf))).toBe(sum(prices));
    }
  });
  fc.assert(property, { seed: 9, numRuns: 40 });
});
