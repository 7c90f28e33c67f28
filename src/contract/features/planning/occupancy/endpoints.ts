import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Move } from '#contract/features/people/sections/endpoints.ts';
import {
  clearable,
  countUpTo,
  Day,
  DayOrInstant,
  Id,
  inJson,
  Month,
  Named,
  Span,
  Time,
  Weekdays,
} from '#contract/fields.ts';
import { maxSlotsADay } from '#contract/hours.ts';

export const Hours = z.array(Span).min(1).max(maxSlotsADay);

export const OverCapacity = z
  .object({
    date: Day,
    time: z.string(),
    booked: z.int(),
    places: z.int(),
    section: Named.nullable().describe('Null when it is the whole centre that is full'),
  })
  .describe('The first moment, from today on if there is one, with more children than places');
export type OverCapacity = z.output<typeof OverCapacity>;

/** For the answer to a change that is made, or previewed, all the same. */
export const overbooking = {
  warnings: z.array(z.literal('over_capacity')).optional(),
  overCapacity: OverCapacity.optional(),
};

const OccupancySlot = z.object({
  time: z.string().describe('The start of the half-hour'),
  booked: z.int().describe('The most children at once, less the absent'),
  places: z.int().nullable(),
});

export const OccupancyDay = z.object({ date: Day, slots: z.array(OccupancySlot) });
export type OccupancyDay = z.output<typeof OccupancyDay>;

export const getOccupancy = endpoint('GET /api/occupancy', {
  summary:
    'The children booked in each half-hour that is open or booked. A closed day has none. By default, this month',
  query: z.object({ start: DayOrInstant.optional(), end: DayOrInstant.optional(), sectionId: Id.optional() }),
  answer: z.object({ days: z.array(OccupancyDay) }),
});

export const checkDay = endpoint('GET /api/occupancy/day', {
  summary: 'Whether planning a child on a day would overbook',
  query: z.object({
    childId: Id,
    date: Day,
    hours: inJson(Hours.nullable()),
  }),
  answer: z.object(overbooking),
});

export const checkChild = endpoint('GET /api/occupancy/child', {
  summary: 'Whether any of a child’s planned days, from today on, is overbooked',
  query: z.object({ childId: Id }),
  answer: z.object(overbooking),
});

export const checkMove = endpoint('GET /api/occupancy/move', {
  summary: 'Whether moving children would overbook their new section',
  query: Move.extend({ sectionId: Id }),
  answer: z.object(overbooking),
});

const Taken = z.object({
  month: Month,
  places: z.int().nullable(),
  signed: z.number().describe('The planned hours, in full-time places'),
  renewed: z
    .number()
    .describe('The same if each child stays until they leave or start school, and moves up with their age'),
});

export const Outlook = z.array(
  z.object({ sectionId: z.string().nullable().describe('Null is the whole centre'), months: z.array(Taken) }),
);
export type Outlook = z.output<typeof Outlook>;

export const getOutlook = endpoint('GET /api/occupancy/outlook', {
  summary: 'The places taken in each of the next 18 months',
  answer: Outlook,
});

const Offer = z.object({
  weekdays: z.array(z.int()),
  hours: Span.nullable().describe('Null is the opening hours'),
  firstDate: Day,
  firstDateIfRenewed: Day.nullable().describe('If today’s children stay after their planned days end'),
  sectionId: z.string().nullable().describe('On the first date'),
});

export type Offer = z.output<typeof Offer>;

export const Room = z.object({
  hasPlaces: z.boolean().describe('False while the centre has given no places, so that nothing can be said'),
  closedWeekdays: z.array(z.int()).describe('The weekdays asked for on which the centre does not open'),
  obstacle: z.enum(['no_section', 'outside_hours']).optional().describe('Why nothing is offered'),
  openingHours: Span.describe('Of the first day'),
  isFree: z.boolean().describe('From the first day that was asked for'),
  offer: Offer.nullable().describe('What was asked for, as soon as it fits. Null if not within 18 months'),
  alternatives: z.array(Offer).describe('Other days, fewer days or half-days, which fit sooner'),
});

export type Room = z.output<typeof Room>;

export const findRoom = endpoint('GET /api/occupancy/room', {
  summary: 'When one more child fits on some weekdays, and what would fit sooner',
  query: z.object({
    weekdays: Weekdays,
    from: Day,
    months: countUpTo(12).optional().describe('How long the place must stay free. By default, 6'),
    start: clearable(Time),
    end: clearable(Time),
    sectionId: clearable(Id),
    birthDate: clearable(Day).describe('Without a section, the child follows the sections by age'),
  }),
  answer: Room,
});
