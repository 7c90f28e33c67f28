import { pickHere } from '#server/platform/solver/pick.ts';
import { legalLimits, workedMinutes } from '#contract/features/care/rota/rules.ts';
import { inventWeek } from './invented.ts';
import { gapsOf, momentsOf } from '#contract/features/care/rota/cover.ts';
import { draftShifts } from './draft.ts';
import { checkRota, findFault } from '#contract/features/care/rota/check.ts';
import { cellsOf } from './cells.ts';
import { addDays, eachDay } from '#contract/days.ts';
import { expect, test } from 'vitest';

async function draft(rota, more) {
  const free = new Map(eachDay(rota.week, addDays(rota.week, 6)).map((date) => [date, 0]));
  const brief = { rota, shifts: [], past: [], isRepair: false, free, ...more };
  return draftShifts(brief, await cellsOf(brief), pickHere);
}

const limitsBroken = (rota, shifts) => checkRota(rota, shifts).filter((flag) => 'name' in flag);
const seeds = Array.from({ length: Number(process.env.ROTAS ?? 4) }, (_, index) => index + 1);

test.for(seeds)(
  'a week built to be coverable has no gap, and breaks no rule (seed %i)',
  { timeout: 60_000 },
  async (seed) => {
    const rota = inventWeek(2 + (seed % 4), seed, true);
    const shifts = await draft(rota);
    expect(findFault(rota.people, shifts)).toBeUndefined();
    expect(checkRota(rota, shifts)).toEqual([]);
  },
);

test.for(seeds)(
  'too small a team is never asked to break a limit, leave or a pin (seed %i)',
  { timeout: 60_000 },
  async (seed) => {
    const rota = inventWeek(3, seed);
    const limits = {
      ...legalLimits,
      dayHours: 7 + (seed % 4),
      weekHours: 30 + 3 * (seed % 7),
      averageHours: 39,
      dayRestHours: 14.5,
      weekRestHours: 35 + 10 * (seed % 3),
      breakMinutes: 45,
    };
    const shift = {
      nannyId: 'p0',
      start: '13:10',
      end: '18:20',
      breaks: [],
      sectionId: null,
      isPinned: true,
    };
    const tight = { ...rota, limits, around: [{ ...shift, date: addDays(rota.week, -1), end: '21:00' }] };
    tight.people[0].days[2] = { ...tight.people[0].days[2], away: null, unavailable: [] };
    for (const person of tight.people)
      person.weeksAround = person.weeksAround.map((minutes) => Math.min(minutes, 39.5 * 60));
    const pinned = { ...shift, date: addDays(rota.week, 2) };
    const shifts = await draft(tight, { shifts: [pinned] });
    expect(shifts).toContainEqual(pinned);
    expect(findFault(tight.people, shifts)).toBeUndefined();
    expect(limitsBroken(tight, shifts)).toEqual([]);
    expect(gapsOf(momentsOf(tight, shifts))).not.toEqual([]);
  },
);

test(
  'with enough people, each keeps to her hours, and last week’s openers open least',
  { timeout: 60_000 },
  async () => {
    const rota = inventWeek(5, 2);
    const dates = eachDay(rota.week, addDays(rota.week, 4));
    const days = rota.people[0].days.map(({ date }) => ({ date, away: null, unavailable: [] }));
    const easy = {
      ...rota,
      open: rota.open.filter(({ date }) => dates.includes(date)),
      people: rota.people.map((person) => ({ ...person, days, dueMinutes: 35 * 60 })),
      needs: dates.map((date) => ({
        date,
        start: '07:30',
        end: '18:30',
        children: 8,
        byRatio: 2,
        adults: 2,
        sections: {},
      })),
    };
    const past = dates.flatMap((date) =>
      easy.people.map(({ id }, rank) => ({
        nannyId: id,
        date: addDays(date, -7),
        start: rank < 2 ? '07:30' : '11:00',
        end: rank < 2 ? '15:00' : '18:30',
        breaks: [],
      })),
    );
    const shifts = await draft(easy, { past });
    const theirs = easy.people.map(({ id }) => shifts.filter(({ nannyId }) => nannyId === id));
    const openings = theirs.map((hers) => hers.filter(({ start }) => start === '07:30').length);
    expect(checkRota(easy, shifts)).toEqual([]);
    expect(theirs.map(workedMinutes)).toEqual(theirs.map(() => 35 * 60));
    expect(Math.max(...openings.slice(0, 2))).toBeLessThan(Math.min(...openings.slice(2)));
    expect(await draft(easy, { past })).toEqual(shifts);
  },
);

test('times off the half-hour: she starts when she is free, and stays on after the break that she took', async () => {
  const rota = inventWeek(1, 1);
  const { week: date } = rota;
  const days = rota.people[0].days.map((day) => ({
    ...day,
    away: null,
    unavailable: [{ start: '00:00', end: '08:15' }],
  }));
  const need = { date, start: '08:15', end: '12:00', children: 1, byRatio: 1, adults: 1, sections: {} };
  const alone = { ...rota, open: [], people: [{ ...rota.people[0], days }], needs: [need] };
  expect(await draft(alone)).toMatchObject([{ start: '08:15', end: '12:00' }]);

  const shift = {
    nannyId: 'p0',
    date,
    start: '08:15',
    end: '15:00',
    breaks: [{ start: '12:00', end: '12:20' }],
    sectionId: null,
    isPinned: false,
  };
  const longer = { ...alone, needs: [need, { ...need, start: '12:30', end: '17:00' }] };
  expect(
    await draft(longer, { isRepair: true, shifts: [shift], free: new Map([[date, 13 * 60 + 40]]) }),
  ).toEqual([{ ...shift, end: '17:00' }]);
});
