import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '#contract/days.ts';
import { ageOn, cursorOf, readCursor } from './rules.ts';
import { reportWords } from './wording.ts';

test.for([
  [{ birthDate: '2026-12-01' }, 0, "Moins d'un mois · Groupe 1", 'Under a month · Group 1'],
  [{ birthDate: '2026-11-15' }, 0, '1 mois · Groupe 1', '1 month · Group 1'],
  [{ birthDate: '2026-04-10' }, 0, '8 mois · Groupe 1', '8 months · Group 1'],
  [{ birthDate: '2024-12-16' }, 1, '23 mois · Groupe 2', '23 months · Group 2'],
  [{ birthDate: '2024-12-15', age: 5, group: 'G6' }, 2, '2 ans · Groupe 3', '2 years · Group 3'],
  [{ age: 0, group: 'G1' }, 0, "Moins d'un an · Groupe 1", 'Under a year · Group 1'],
  [{ age: 1, group: 'G3' }, 1, '1 an · Groupe 3', '1 year · Group 3'],
  [{}, null, '', ''],
])('on 15 December 2026, %o is %s', ([child, years, ...labels]) => {
  const age = ageOn(child, '2026-12-15');
  expect(age.age).toBe(years);
  const written = ['fr', 'en'].map((language) => reportWords(language).ageAndGroup(age));
  expect(written.map((label) => label.replaceAll('\u00a0', ' '))).toEqual(labels);
});

test('a cursor gives back the place that it was made from', () => {
  fc.assert(
    fc.property(fc.nat(100_000), fc.uuid(), (days, id) => {
      const place = { date: addDays('1900-01-01', days), time: '09:05', id };
      expect(readCursor(cursorOf(place))).toEqual(place);
    }),
    { seed: 4 },
  );
});

test.for(['', 'x', '2026-02-30_10:00_00000000-0000-4000-8000-000000000000', '2026-02-03_10:00_1'])(
  '"%s" is no cursor',
  (cursor) => expect(readCursor(cursor)).toBeUndefined(),
);
