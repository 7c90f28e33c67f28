import { addDays, addMonthsToDay, lastDay, weekdayOf, type Day } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import { assumedHours, statedHoursOn, usualHoursOn } from '#contract/features/identity/centers/rules.ts';
import { sectionForAge } from '#contract/features/people/sections/rules.ts';
import type * as api from '#contract/features/planning/occupancy/endpoints.ts';
import { spansOn, type Span, midday } from '#contract/hours.ts';
import { describeSection } from '#server/features/people/index.ts';
import { only } from '#server/platform/db/sql.ts';
import { checkedSpans } from '#server/platform/hours.ts';
import { invalid, refusal, requiredField } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { during, intervalOf, mostOf, stepsOf } from './counting.ts';
import { loadBothPlans, outlookMonths } from './outlook.ts';
import { comingOn, openIntervalsOn, placesIn, staysOf, type Plan } from './plan.ts';

/* Whether one more child fits, and from when. */

type Wanted = Pick<api.Offer, 'weekdays' | 'hours'>;

interface Search {
  from: Day;
  /** How long the place must stay free. */
  months: number;
  sectionOn: (date: Day) => string | null;
}

const mostAlternatives = 4;

const tooFarAhead = () =>
  refusal(400, 'too_far_ahead', {
    fr: 'Choisissez une date dans les deux années à venir.',
    en: 'Choose a date within the next two years.',
    field: 'from',
  });

/** Gives the function that finds the first day from which a week's days all have room. */
function searcher(plan: Plan, { from, months, sectionOn }: Search) {
  const dates = [...plan.days.keys()].filter((date) => date >= from && !plan.closed.has(date));
  const latestStart = addMonthsToDay(from, outlookMonths);
  const fullDays = new Map<string, Day[]>();

  function isFull(date: Day, hours: Span | null): boolean {
    const open = openIntervalsOn(plan, date);
    if (open.length === 0) return true;
    return [...new Set([sectionOn(date), null])].some((sectionId) => {
      const steps = stepsOf(staysOf(comingOn(plan, date, sectionId)));
      const places = placesIn(plan, date, sectionId) ?? Infinity;
      return (hours ? [intervalOf(hours)] : open).some((stay) => mostOf(during(steps, stay)) >= places);
    });
  }

  return ({ weekdays, hours }: Wanted): Day | null => {
    const key = JSON.stringify(hours);
    const full = fullDays.get(key) ?? dates.filter((date) => isFull(date, hours));
    fullDays.set(key, full);
    const isWanted = (date: Day) => weekdays.includes(weekdayOf(date));
    const obstacles = full.filter(isWanted);
    const nextFullDay = (start: Day) => obstacles.find((date) => date >= start) ?? lastDay;
    const fits = (start: Day) => nextFullDay(start) >= addMonthsToDay(start, months);
    return dates.find((date) => date <= latestStart && isWanted(date) && fits(date)) ?? null;
  };
}

/** The nearest first: one day swapped for another, half-days, then fewer days. */
function variantsOf(
  { weekdays, hours }: Wanted,
  day: Span,
  isFreeAtOnce: (weekday: number) => boolean,
): Wanted[] {
  const kept = weekdays.filter(isFreeAtOnce);
  const spare = [1, 2, 3, 4, 5, 6, 7].filter(
    (weekday) => !weekdays.includes(weekday) && isFreeAtOnce(weekday),
  );
  const missing = weekdays.length - kept.length;
  const swaps = spare
    .map((_, index) => spare.slice(index, index + missing))
    .filter((added) => added.length === missing);
  const halves =
    day.start < midday && midday < day.end
      ? [
          { ...day, end: midday },
          { ...day, start: midday },
        ]
      : [];
  return [
    ...swaps.map((added) => ({ hours, weekdays: [...kept, ...added].toSorted((a, b) => a - b) })),
    ...halves.map((half) => ({ weekdays, hours: half })),
    ...(kept.length > 0 && missing > 0 ? [{ hours, weekdays: kept }] : []),
  ];
}

export async function findRoom(scope: Scope, input: Input<typeof api.findRoom>): Promise<api.Room> {
  const { months = 6, sectionId, birthDate, start, end } = input;

  if (Boolean(start) !== Boolean(end)) throw invalid({ [start ? 'end' : 'start']: requiredField });
  if (sectionId) await describeSection(scope, sectionId, 'sectionId');
  const from = [input.from, birthDate].reduce<Day>(
    (latest, day) => (day && day > latest ? day : latest),
    scope.today,
  );
  if (from > addMonthsToDay(scope.today, 24)) throw tooFarAhead();
  const weekdays = [...new Set(input.weekdays)].toSorted((a, b) => a - b);
  const wanted = { weekdays, hours: start && end ? only(checkedSpans([{ start, end }], 'end')) : null };

  const plans = await loadBothPlans(scope, addMonthsToDay(from, outlookMonths + months));
  const { opening, sections, closed } = plans.signed;
  const sectionOn = (date: Day) =>
    sectionId ?? (birthDate && sectionForAge(sections, birthDate, date)?.id) ?? null;
  const firstSigned = searcher(plans.signed, { from, months, sectionOn });
  const firstRenewed = searcher(plans.renewed, { from, months, sectionOn });

  function offerOf(week: Wanted): api.Offer | null {
    const firstDate = firstSigned(week);
    return (
      firstDate && {
        ...week,
        firstDate,
        firstDateIfRenewed: firstRenewed(week),
        sectionId: sectionOn(firstDate),
      }
    );
  }

  function isFreeAtOnce(week: Wanted): boolean {
    const soonest = [...plans.signed.days.keys()].find(
      (date) => date >= from && !closed.has(date) && week.weekdays.includes(weekdayOf(date)),
    );
    return firstSigned(week) === soonest;
  }

  const openWeek = statedHoursOn(opening, from) ?? assumedHours;
  const facts = {
    hasPlaces: placesIn(plans.signed, from) !== null,
    closedWeekdays: weekdays.filter((weekday) => spansOn(openWeek, weekday).length === 0),
    openingHours: only(usualHoursOn(opening, from)),
  };
  const isOutside = (weekday: number) =>
    start &&
    end &&
    statedHoursOn(opening, from) &&
    spansOn(openWeek, weekday).every((open) => start < open.start || end > open.end);
  const nothing = { ...facts, isFree: false, offer: null, alternatives: [] };
  if (sections.length > 0 && !sectionOn(from)) return { ...nothing, obstacle: 'no_section' };
  if (weekdays.some(isOutside)) return { ...nothing, obstacle: 'outside_hours' };

  const offer = offerOf(wanted);
  const isFree = isFreeAtOnce(wanted);
  const day = wanted.hours ?? facts.openingHours;
  const variants = isFree
    ? []
    : variantsOf(wanted, day, (weekday) => isFreeAtOnce({ ...wanted, weekdays: [weekday] }));
  return {
    ...facts,
    isFree,
    offer,
    alternatives: variants
      .flatMap((week) => offerOf(week) ?? [])
      .filter(({ firstDate }) => !offer || addDays(firstDate, 7) <= offer.firstDate)
      .slice(0, mostAlternatives),
  };
}
