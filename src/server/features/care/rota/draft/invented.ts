import { timeOfMinute } from '#contract/hours.ts';
import { legalLimits, daysOfWeek } from '#contract/features/care/rota/rules.ts';
import { type Need, type RotaPerson, RotaWeek } from '#contract/features/care/rota/endpoints.ts';
import type { Day } from '#contract/days.ts';

/* Invented weeks, for the tests and the benchmark. */

const week = '2027-01-04' as Day;

/** With `isTight`, the need is exactly what a lawful rota of this team covers, so that no adult can be spared. */
export function inventWeek(size: number, seed: number, isTight = false): RotaWeek {
  let state = seed * 7919 + 13;
  const upTo = (count: number) => (state = (state * 48_271) % 2_147_483_647) % count;
  const dates = daysOfWeek(week);
  const openDays = dates.slice(0, upTo(4) === 0 ? 6 : 5);
  const sections = Array.from({ length: Math.floor(size / 4) }, (_, rank) => ({
    id: `s${rank}`,
    name: `Section ${rank}`,
    color: 'sky' as const,
  }));
  const people = Array.from({ length: size }, (_, rank): RotaPerson => ({
    id: `p${rank}`,
    name: `Person ${rank}`,
    sectionIds: sections.slice(rank % 5, (rank % 5) + 1).map(({ id }) => id),
    isQualified: rank % 2 === 0,
    countsWithChildren: true,
    dueMinutes: 60 * ([35, 35, 28, 39, 20][upTo(5)] ?? 0),
    days: dates.map((date) => ({
      date,
      away: upTo(20) === 0 ? 'holiday' : null,
      unavailable: upTo(10) === 0 ? [{ start: '16:00', end: '23:59' }] : [],
    })),
    weeksAround: Array.from({ length: 22 }, (_week, index) => (index < 11 ? 60 * (35 + upTo(9)) : 0)),
  }));

  // In half-hours. The centre is open from 15 to 37, and nobody works more than 8 hours a day.
  const needs = openDays.flatMap((date, day) => {
    const planted = people.flatMap(({ days }) => {
      const { away, unavailable = [] } = days[day] ?? {};
      const closes = unavailable.length > 0 ? 32 : 37;
      const before = 6 + upTo(3);
      const after = 6 + upTo(3);
      const from = 15 + upTo(closes - 15 - before - after);
      return away
        ? []
        : [
            [from, from + before],
            [from + before + 1, from + before + 1 + after],
          ];
    });
    return Array.from({ length: 22 }, (_, index): Need => {
      const slot = 15 + index;
      const there = planted.filter(([from = 0, to = 0]) => from <= slot && slot < to).length;
      const adults = isTight
        ? there
        : Math.max(2, Math.round(size * 0.6 * Math.min(1, (index + 1) / 4, (22 - index) / 5)));
      const bySection = sections.map(({ id }) => [id, Math.ceil(adults / sections.length)] as const);
      return {
        date,
        start: timeOfMinute(slot * 30),
        end: timeOfMinute(slot * 30 + 30),
        children: 6 * adults,
        byRatio: adults,
        adults,
        sections: Object.fromEntries(bySection),
      };
    }).filter(({ adults }) => adults > 0);
  });
  return {
    week,
    version: 0,
    isPublished: false,
    hasUnpublished: false,
    limits: legalLimits,
    sections,
    people,
    needs,
    shifts: [],
    around: [],
    open: openDays.map((date) => ({ date, start: '07:30', end: '18:30' })),
    needsQualified: size > 8 && !isTight,
    months: [],
  };
}
