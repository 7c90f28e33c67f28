import * as fc from 'fast-check';
import { daysFrom, shift } from './care-model.ts';

/* Random lives of a family: its contracts, then what happens to it. `life-events.ts` plays them. */

export const firstDay = '2026-08-01';
export const lastDay = '2026-11-30';
export const months = ['2026-08', '2026-09', '2026-10', '2026-11'];
export const guardians = ['mother', 'father'];

const day = fc.constantFrom(...daysFrom(firstDay, shift(lastDay, -1)));
const period = fc
  .tuple(day, fc.nat(9))
  .map(([first, length]) => ({ firstDay: first, lastDay: shift(first, length) }));
const hours = fc.constantFrom(
  [['08:30', '17:30']],
  [['08:15', '12:40']],
  [
    ['07:30', '08:30'],
    ['11:45', '13:15'],
    ['16:30', '18:30'],
  ],
);
const care = {
  days: fc.constantFrom([0], [1], [0, 1]),
  hours,
  hourlyRate: fc.integer({ min: 100, max: 999 }).map((it) => it / 100),
};
const contract = fc.record({
  ...care,
  firstDay: fc.constantFrom(...daysFrom(firstDay, '2026-09-10')),
  kind: fc.constantFrom('regular', 'regular', 'regular', 'occasional'),
  tariff: fc.constantFrom('psu', 'psu', 'hourly', 'hourly', 'per_day'),
  instalments: fc.option(fc.integer({ min: 1, max: 3 }), { nil: undefined, freq: 2 }),
  leave: fc.array(
    period.filter((it) => it.firstDay > '2026-09-10'),
    { maxLength: 2 },
  ),
  settlingIn: fc.option(fc.constantFrom('reserved', 'attended', 'free'), { freq: 2 }),
});
const event = (name, fields, weight = 1) => ({
  weight,
  arbitrary: fc.record({
    name: fc.constant(name),
    who: fc.nat(1),
    month: fc.constantFrom(...months),
    day,
    ...fields,
  }),
});
const amount = fc.integer({ min: 1, max: 60_000 }).map((it) => it / 100);
export const anyLife = fc.record({
  isShared: fc.boolean(),
  share: fc.constantFrom(100, 50, 33),
  contracts: fc.tuple(contract, contract),
  events: fc.array(
    fc.oneof(
      event('amend', { ...care, isFromStart: fc.boolean() }, 3),
      event('cancelAmendment'),
      event('end', {}, 2),
      event('undoEnd'),
      event('declare', { resources: fc.option(fc.nat(9000)) }, 2),
      event('absence', {
        period,
        reason: fc.constantFrom('certified_illness', 'hospitalisation', 'illness'),
      }),
      event('closure'),
      event(
        'visit',
        { times: fc.constantFrom(['07:50', '17:41'], ['09:10', '11:50'], ['12:00', '18:31']) },
        3,
      ),
      event('close', {}, 5),
      event('correct'),
      event('correctAll'),
      event('pay', { amount, named: fc.subarray(months) }, 2),
      event('refund', { amount }),
      event('fee', { amount, percent: fc.integer({ min: -20, max: 20 }).filter(Boolean) }, 2),
      event('deposit', { amount }),
      event('applyDeposit'),
      event('debit', {}, 3),
      event('returnDebit'),
      event('toggle', { paid: fc.boolean() }),
      event('reallocate', { named: fc.subarray(months) }),
    ),
    { minLength: 20, maxLength: 35, size: 'max' },
  ),
});
