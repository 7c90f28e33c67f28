import { expect, test } from 'vitest';
import { collectorsOf, guardiansToRefer, nextDoseAt } from '#contract/features/care/safety/rules.ts';
import { isSameName } from '#contract/names.ts';
import { stateOn, vaccinesAfter } from './rules.ts';

const week = { from: '2026-12-14', until: '2026-12-18', isWithdrawn: false, signerAnswers: true };

test.for([
  ['2026-12-13', {}, 'upcoming'],
  ['2026-12-14', {}, 'active'],
  ['2026-12-18', {}, 'active'],
  ['2026-12-19', {}, 'ended'],
  ['2026-12-15', { isWithdrawn: true }, 'withdrawn'],
  ['2026-12-15', { signerAnswers: false }, 'lapsed'],
  ['2026-12-19', { signerAnswers: false }, 'ended'],
])('on %s, a week’s authorisation with %j is %s', ([day, change, state]) => {
  expect(stateOn(day, { ...week, ...change })).toBe(state);
});

const provisional = {
  vaccineStatus: 'provisional',
  vaccineCheckedOn: '2026-10-01',
  vaccineDeadline: '2026-12-20',
};

test.for([
  [{}, ['provisional', '2026-10-01', '2026-12-20']],
  [{ vaccineDeadline: null }, ['provisional', '2026-10-01', '2027-01-01']],
  [{ vaccineCheckedOn: '2026-11-30', vaccineDeadline: null }, ['provisional', '2026-11-30', '2027-02-28']],
  [{ vaccineStatus: 'up_to_date' }, ['up_to_date', '2026-12-15', null]],
  [
    { vaccineStatus: 'up_to_date', vaccineDeadline: '2027-06-01' },
    ['up_to_date', '2026-12-15', '2027-06-01'],
  ],
  [{ vaccineStatus: 'unchecked' }, ['unchecked', null, null]],
])('a provisional admission changed by %j gives %j', ([change, expected]) => {
  expect(Object.values(vaccinesAfter(provisional, change, '2026-12-15'))).toEqual(expected);
});

test.for([
  ['Jean-Éloi Dubœuf', 'DUBOEUF jean eloi', true],
  ["Moussa N'Diaye", 'Moussa N’Diaye', true],
  ['Marc Vidal', 'Marie Vidal', false],
  ['Marc Vidal', '', false],
])('%s and %s are the same name: %s', ([a, b, expected]) => {
  expect(isSameName(a, b)).toBe(expected);
});

test('a barred person is no collector, even as a guardian', () => {
  const guardians = [
    { id: 'a', name: 'Anaïs', mayCollect: true },
    { id: 'm', name: 'Marc', mayCollect: true, isBarred: true },
  ];
  const contacts = [{ id: 's', name: 'Samira', mayCollect: false }];
  expect(collectorsOf({ guardians, contacts })).toEqual([{ id: 'a', name: 'Anaïs' }]);
});

test('a contact may be a guardian without authority, but never one who is suspended', () => {
  const guardians = [
    { name: 'Julie Roy', mayCollect: false },
    { name: 'Moussa Sow', mayCollect: false, suspended: true },
  ];
  const contacts = ['Julie Roy', 'SOW Moussa'].map((name) => ({ name, mayCollect: true }));
  expect(collectorsOf({ guardians, contacts }).map(({ name }) => name)).toEqual(['Julie Roy']);
});

test('staff are warned of a guardian who may not collect, unless a contact vouches for one who is not suspended', () => {
  const guardians = [
    { name: 'Anaïs', mayCollect: true },
    { name: 'Marc', mayCollect: false, isBarred: true },
    { name: 'Paul', mayCollect: false },
    { name: 'Julie', mayCollect: false },
    { name: 'Moussa', mayCollect: false, suspended: true },
  ];
  const contacts = ['Julie', 'Moussa'].map((name) => ({ name, mayCollect: true }));
  expect(guardiansToRefer({ guardians, contacts }).map(({ name }) => name)).toEqual(['Paul', 'Moussa']);
});

test('the gap between doses is in real hours, across a change of clocks', () => {
  const lastDose = { at: '2026-10-25T00:30:00+02:00' };
  expect(nextDoseAt({ lastDose, hoursBetween: 6 })).toEqual(new Date('2026-10-25T05:30:00+01:00'));
  expect(nextDoseAt({ lastDose, hoursBetween: null })).toEqual(new Date('2026-10-25T01:30:00+02:00'));
});
