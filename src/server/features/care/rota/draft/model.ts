import type { Counter } from '#server/platform/solver/picking.ts';
import { minutesOf } from '#contract/hours.ts';
import { groupsOf } from '#contract/lists.ts';
import { found } from '#server/platform/refusal.ts';
import { breathe } from '#server/platform/solver/solve.ts';
import { averagedWeeks, qualifiedPercent, daysOfWeek } from '#contract/features/care/rota/rules.ts';
import { type Workday, dayMinutes, endOf, keptDay, slotMinutes, slotsADay, startOf } from './days.ts';
import type { Need, RotaPerson } from '#contract/features/care/rota/endpoints.ts';
import { type Day, addDays } from '#contract/days.ts';
import { type Interval, intervalOf, lengthOf } from '#server/features/planning/index.ts';
import type { Brief, Cell } from './cells.ts';
import type { Alternative, Penalty, Picking } from '#server/platform/solver/picking.ts';

/* A week as the solver sees it: what each possible day adds to which counter, and what each counter costs. */

const tiers = { cover: 0, qualified: 1, hours: 2, comfort: 3 };

/** Within the last tier, for each half-hour, or each opening or closing. */
const comfort = { section: 10, qualifiedShare: 6, turn: 4 };

/** Beyond these many half-hours, time over or under the contract weighs more, which spreads it over the team. */
const steeperFrom = [0, 4, 10];

const halfHours = (minutes: number) => Math.round(minutes / slotMinutes);
const under = (tier: number, at: number, weight = 1): Penalty => ({ tier, at, weight, side: 'under' });
const over = (tier: number, at: number, weight = 1): Penalty => ({ tier, at, weight, side: 'over' });

/** How many more days than the least busy colleague each person has opened, or closed. */
function turnsTaken({ past, rota }: Brief, key: 'start' | 'end'): Map<string, number> {
  const takers = groupsOf(past, ({ date }) => date).flatMap((shifts) => {
    const time = shifts
      .map((shift) => shift[key])
      .toSorted()
      .at(key === 'start' ? 0 : -1);
    return shifts.filter((shift) => shift[key] === time);
  });
  const countOf = (id: string) => takers.filter(({ nannyId }) => nannyId === id).length;
  const regulars = rota.people.filter(
    ({ id, countsWithChildren }) => countsWithChildren && past.some(({ nannyId }) => nannyId === id),
  );
  const least = Math.min(...regulars.map(({ id }) => countOf(id)));
  return new Map(rota.people.map(({ id }) => [id, Math.max(0, Math.min(10, countOf(id) - least))]));
}

/** In half-hours, between the starts, the ends and the breaks. */
function distance(a: Workday, b: Workday): number {
  if (a.minutes === 0 || b.minutes === 0) return halfHours(a.minutes + b.minutes);
  return (
    Math.ceil((Math.abs(startOf(a) - startOf(b)) + Math.abs(endOf(a) - endOf(b))) / slotMinutes) +
    Number(a.pieces[1]?.[0] !== b.pieces[1]?.[0])
  );
}

/** A break is best near the middle of the day's work. */
function lopsidedness({ pieces: [before, after] }: Workday): number {
  return before && after ? Math.floor(Math.abs(lengthOf([before]) - lengthOf([after])) / 90) : 0;
}

/** A day's own costs, in the order of `tiers`. Cover costs only through its counters. */
const costsByTier = (costs: { hours?: number; comfort: number }) => [0, 0, costs.hours ?? 0, costs.comfort];

/** A repair changes as few days as it can, and then each as little as it can. */
const costsOfChange = (workday: Workday, current: Workday) =>
  costsByTier({ hours: workday === current ? 0 : 3, comfort: distance(workday, current) });

/** A proposal prefers a day of her usual length, like the same day last week, with its break in the middle. */
function costsOfProposal(workday: Workday, usualMinutes: number, lastWeek: Workday): number[] {
  const unevenness = Math.round(halfHours(workday.minutes - usualMinutes) ** 2 / 8);
  const withoutContract = Number(workday.minutes > 0 && usualMinutes === 0);
  const novelty = lastWeek.minutes > 0 ? distance(workday, lastWeek) : 0;
  return costsByTier({ comfort: unevenness + withoutContract + novelty + lopsidedness(workday) });
}

/** One counter for each half-hour of the day: for everyone, then for category 1, then for each section. */
function coverOf({ rota }: Brief, date: Day, counters: Counter[]) {
  const needs = rota.needs
    .filter((need) => need.date === date)
    .map((need) => ({ ...need, at: intervalOf(need) }));
  const slots = Array.from({ length: slotsADay }, (_, slot) => {
    const from = slot * slotMinutes;
    const to = (slot + 1) * slotMinutes;
    const during = needs.filter(({ at }) => at[0] < to && from < at[1]);
    // Someone counts in it if she is there for as much of it as has children.
    return {
      during,
      from: Math.max(from, during[0]?.at[0] ?? from),
      to: Math.min(to, during.at(-1)?.at[1] ?? to),
    };
  });
  function addRow(tier: number, weight: number, wantedBy: (need: Need) => number): number {
    const wanted = slots.map(({ during }) => Math.max(0, ...during.map(wantedBy)));
    const firstCounter = counters.length;
    counters.push(...wanted.map((count) => ({ penalties: count > 0 ? [under(tier, count, weight)] : [] })));
    return firstCounter;
  }
  return {
    everyone: addRow(tiers.cover, 1, ({ adults }) => adults),
    qualified: rota.needsQualified ? addRow(tiers.qualified, 1, () => 1) : undefined,
    sections: new Map(
      rota.sections.map(({ id }) => [
        id,
        addRow(tiers.comfort, comfort.section, ({ sections }) => sections[id] ?? 0),
      ]),
    ),
    opensAt: needs[0]?.at[0] ?? -Infinity,
    closesAt: needs.at(-1)?.at[1] ?? Infinity,
    slotsOf([from, to]: Interval): Interval {
      const first = Math.floor(from / slotMinutes);
      const last = Math.ceil(to / slotMinutes);
      return [
        first + Number(from > (slots[first]?.from ?? 0)),
        last - Number(to < (slots[last - 1]?.to ?? 0)),
      ];
    },
    neededOf: ([first, last]: Interval) =>
      slots.slice(first, last).filter(({ during }) => during.length > 0).length,
  };
}

const nightLimit = 3;

/** Any two days that leave too short a night add up to more than `nightLimit`, except two that she already has. */
function weightInNight(isAlreadyShort: boolean, isKept: boolean): number {
  if (!isAlreadyShort) return 2;
  return isKept ? 1 : 3;
}

/** The counters of one person's week. What she already keeps may pass a limit: nothing is then added to it. */
function limitsOf(brief: Brief, person: RotaPerson, hers: Cell[], add: (counter: Counter) => number) {
  const { limits } = brief.rota;
  const others = Array.from({ length: averagedWeeks }, (_, first) =>
    person.weeksAround.slice(first, first + averagedWeeks - 1).reduce((sum, minutes) => sum + minutes, 0),
  );
  const allowed = Math.min(
    limits.weekHours * 60,
    averagedWeeks * limits.averageHours * 60 - Math.max(...others),
  );
  const due = person.dueMinutes === null ? undefined : halfHours(person.dueMinutes);
  const tier = brief.isRepair ? tiers.comfort : tiers.hours;

  // Ending at or after a time, and starting too soon after it the next day, exclude each other.
  const nights = hers.slice(1).flatMap((next, day) => {
    const earlier = hers[day]?.workdays ?? [];
    const soonest = Math.min(...next.workdays.map(startOf));
    return [...new Set(earlier.map(endOf))]
      .map((end) => ({ day, end, back: end + limits.dayRestHours * 60 - dayMinutes }))
      .filter(({ back }) => back > soonest)
      .map((night) => ({
        ...night,
        isBroken:
          earlier[0] !== undefined &&
          endOf(earlier[0]) >= night.end &&
          startOf(next.workdays[0]) < night.back,
      }))
      .map((night) => ({ ...night, counter: add({ penalties: [], max: nightLimit }) }));
  });
  return {
    nights,
    minutes: add({
      penalties: [],
      max: Math.max(
        Math.floor(allowed),
        hers.reduce((sum, { workdays }) => sum + workdays[0].minutes, 0),
      ),
    }),
    contract: add({
      penalties:
        due === undefined
          ? []
          : steeperFrom.flatMap((margin) => [
              over(tier, due + margin),
              ...(brief.isRepair || due < margin ? [] : [under(tier, due - margin)]),
            ]),
    }),
  };
}

export async function modelOf(brief: Brief, cells: Cell[]): Promise<Omit<Picking, 'seconds'>> {
  const { rota, isRepair } = brief;
  const counters: Counter[] = [];
  const add = (counter: Counter) => counters.push(counter) - 1;
  const covers = daysOfWeek(rota.week).map((date) => coverOf(brief, date, counters));
  const required = rota.needs.reduce((total, need) => total + need.byRatio * minutesOf(need), 0);
  const share = add({
    penalties:
      rota.months.length > 0 && !isRepair
        ? [
            under(
              tiers.comfort,
              Math.ceil((required * qualifiedPercent) / 100 / slotMinutes),
              comfort.qualifiedShare,
            ),
          ]
        : [],
  });
  const taken = [turnsTaken(brief, 'start'), turnsTaken(brief, 'end')];
  const groups: Alternative[][] = [];

  for (const hers of groupsOf(cells, ({ person }) => person.id)) {
    const [{ person }] = hers;
    const { nights, minutes, contract } = limitsOf(brief, person, hers, add);
    const [openings = 0, closings = 0] = taken.map((turns) =>
      add({
        penalties: isRepair
          ? []
          : [
              over(tiers.comfort, 0, comfort.turn * (1 + (turns.get(person.id) ?? 0))),
              ...[1, 2, 3].map((at) => over(tiers.comfort, at, 2 * comfort.turn)),
            ],
      }),
    );
    const usualDay =
      (person.dueMinutes ?? 0) /
      Math.max(1, hers.filter(({ workdays }) => workdays.length > 1 || workdays[0].minutes > 0).length);

    for (const { date, day, workdays } of hers) {
      const cover = found(covers[day]);
      const lastWeek = keptDay(
        rota.around.filter((shift) => shift.nannyId === person.id && shift.date === addDays(date, -7)),
      );
      const section =
        workdays[0].kept?.[0]?.sectionId ??
        (person.sectionIds.length === 1 ? person.sectionIds[0] : undefined);
      const rows = person.countsWithChildren
        ? [
            cover.everyone,
            person.isQualified ? cover.qualified : undefined,
            cover.sections.get(section ?? ''),
          ].filter((row) => row !== undefined)
        : [];

      function alternativeOf(workday: Workday, rank: number): Alternative {
        const slots = workday.pieces
          .map((piece) => cover.slotsOf(piece))
          .filter(([first, last]) => first < last);
        const adds =
          workday.minutes > 0 ? [minutes, workday.minutes, contract, halfHours(workday.minutes)] : [];
        if (person.isQualified && rows.length > 0)
          adds.push(
            share,
            slots.reduce((total, run) => total + cover.neededOf(run), 0),
          );
        if (startOf(workday) <= cover.opensAt) adds.push(openings, 1);
        if (endOf(workday) >= cover.closesAt) adds.push(closings, 1);
        for (const night of nights) {
          const isIn =
            night.day === day
              ? endOf(workday) >= night.end
              : night.day === day - 1 && startOf(workday) < night.back;
          if (isIn) adds.push(night.counter, weightInNight(night.isBroken, rank === 0));
        }
        return {
          runs: rows.flatMap((row) => slots.flatMap(([first, last]) => [row + first, row + last])),
          adds,
          costs: isRepair
            ? costsOfChange(workday, workdays[0])
            : costsOfProposal(workday, usualDay, lastWeek),
        };
      }
      groups.push(workdays.map(alternativeOf));
      await breathe();
    }
  }
  const blocks = groupsOf(
    [...cells.entries()].filter(([, { workdays }]) => workdays.length > 1),
    ([, { date }]) => date,
  );
  return {
    groups,
    counters,
    blocks: blocks.map((block) => block.map(([group]) => group)),
    exactTiers: 1 + (isRepair ? tiers.hours : tiers.qualified),
  };
}
