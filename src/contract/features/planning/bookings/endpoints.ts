import { endpoint } from '#contract/endpoint.ts';
import { bookingStatuses } from './rules.ts';
import { Day, Euros, Id, Month, Named, Time, clearable } from '#contract/fields.ts';
import { z } from 'zod';

export const Booking = z.object({
  id: z.string(),
  childId: z.string(),
  childName: z.string(),
  parentName: z.string().nullable().describe('Who asked. Null for the centre'),
  date: Day,
  start: z.string(),
  end: z.string(),
  status: z.enum(bookingStatuses),
  price: Euros.nullable().describe('As quoted, before fees. Null if whoever asked pays none of it'),
  freeUntil: z.string().describe('The cut-off, until which a parent may cancel it'),
  offeredUntil: z.string().nullable(),
  canCancel: z.boolean(),
  isWonBack: z.boolean().optional().describe('For an admin: it took a place that an absence had freed'),
  load: z
    .object({
      booked: z.int().describe('The most children at once in its hours, without it'),
      places: z.int().nullable(),
      section: z.string().nullable().describe('Null when the figures are the whole centre’s'),
      hasRoom: z.boolean(),
      adults: z.int().describe('Required in the whole centre, without it'),
      adultsWith: z.int(),
    })
    .optional()
    .describe('For an admin, until it is decided'),
});
export type Booking = z.output<typeof Booking>;

export const BookableDay = z.object({
  date: Day,
  obstacle: z.enum(['closed', 'past_cutoff', 'outside_stay', 'absent']).nullable(),
  halves: z.array(
    z.object({ start: z.string(), end: z.string(), state: z.enum(['room', 'full', 'planned']) }),
  ),
});
export type BookableDay = z.output<typeof BookableDay>;

const Wish = z.object({
  childId: Id,
  date: Day,
  start: Time,
  end: Time,
  parentId: clearable(Id).describe('For an admin: the guardian whom it is for'),
});

export const listBookings = endpoint('GET /api/bookings', {
  summary: 'A month’s bookings and all that are to come: the centre’s for an admin, their own for a parent',
  query: z.object({ month: Month.optional() }),
  answer: z.object({
    bookings: z.array(Booking),
    children: z
      .array(Named.extend({ guardians: z.array(Named).describe('For an admin') }))
      .describe('Whom the caller may book for'),
    hours: z
      .object({ booked: z.number(), wonBack: z.number() })
      .optional()
      .describe('Of the month, for an admin'),
  }),
});

export const getBookableWeek = endpoint('GET /api/bookings/room', {
  summary: 'Which half-days of a week have room for a child. It names and counts nobody',
  query: z.object({ childId: Id, week: Day.describe('Any of its days') }),
  answer: z.array(BookableDay),
});

export const quoteBooking = endpoint('GET /api/bookings/quote', {
  summary: 'What some hours would cost, and whether they have room',
  query: Wish,
  answer: z.object({
    price: Euros.nullable(),
    isShared: z.boolean().describe('The price is then divided between the child’s payers'),
    hasRoom: z.boolean(),
    freeUntil: z.string(),
  }),
});

export const askForBooking = endpoint('POST /api/bookings', {
  summary: 'Ask for hours on a day. Without room, the request waits for a place',
  body: Wish,
  answer: Booking,
  status: 201,
});

export const acceptBooking = endpoint('POST /api/bookings/{id}/accept', {
  summary: 'Accept a request, or as its parent take the place that is offered. 409 without room',
  body: z.object({ insist: z.boolean().optional().describe('For an admin: even without room') }),
  answer: Booking,
});

export const declineBooking = endpoint('POST /api/bookings/{id}/decline', {
  summary: 'Decline a request',
  answer: Booking,
});

export const cancelBooking = endpoint('POST /api/bookings/{id}/cancel', {
  summary: 'Withdraw a request, or cancel a booking: for a parent, until its cut-off',
  answer: Booking,
});
