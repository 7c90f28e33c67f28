import { toEuros } from '#contract/money.ts';
import { seedBookings } from './demo.ts';
import { route } from '#server/platform/http/route.ts';
import { reviewRequests } from './offers.ts';
import { inEachCenter } from '#server/platform/scope.ts';
import { eraseFromBookings } from './erasure.ts';
import { bookingsSheets } from './sheets.ts';
import { bookings } from './tables.ts';
import {
  bookingTodos,
  booksFor,
  describeBooking,
  describeBookings,
  describeWeek,
  seesBooking,
} from './queries.ts';
import * as api from '#contract/features/planning/bookings/endpoints.ts';
import { and, eq } from 'drizzle-orm';
import { accept, ask, cancel, decline, study } from './commands.ts';
import { type Policy, isWithin, managers } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import type { Counter } from './counter.ts';

const onBookedChild: Policy<{ childId: string }> = {
  admits: booksFor.admits,
  reaches: (caller, { childId }) => isWithin(caller, booksFor, 'children', childId),
};

const onBooking: Policy<{ id: string }> = {
  admits: booksFor.admits,
  reaches: async (caller, { id }) =>
    (await caller.tx.$count(bookings, and(eq(bookings.id, id), seesBooking(caller)))) > 0,
};

/** `money` lists it, and gives it the prices. */
export const bookingsFeature = (counter: Counter): Feature => ({
  name: 'bookings',
  routes: [
    route(api.listBookings, {
      allow: booksFor,
      handle: (caller, { month }) => describeBookings(caller, counter, month),
    }),
    route(api.getBookableWeek, { allow: onBookedChild, handle: describeWeek }),
    route(api.quoteBooking, {
      allow: onBookedChild,
      async handle(caller, input) {
        const { price, freeUntil, ...facts } = await study(caller, counter, input);
        return {
          ...facts,
          price: price === null ? null : toEuros(price),
          freeUntil: freeUntil.toISOString(),
        };
      },
    }),
    route(api.askForBooking, {
      allow: onBookedChild,
      audit: 'booking.request',
      handle: async (caller, input) => describeBooking(caller, await ask(caller, counter, input)),
    }),
    route(api.acceptBooking, {
      allow: onBooking,
      audit: 'booking.accept',
      async handle(caller, input) {
        await accept(caller, counter, input);
        return describeBooking(caller, input.id);
      },
    }),
    route(api.declineBooking, {
      allow: { ...onBooking, admits: managers.planning.admits },
      audit: 'booking.decline',
      async handle(caller, { id }) {
        await decline(caller, id);
        return describeBooking(caller, id);
      },
    }),
    route(api.cancelBooking, {
      allow: onBooking,
      evenExpired: true,
      audit: 'booking.undo',
      async handle(caller, { id }) {
        await cancel(caller, counter, id);
        return describeBooking(caller, id);
      },
    }),
  ],
  // An absence or a cancellation offers its place at once. This passes lapsed offers on, and finds places freed otherwise.
  schedules: [
    {
      name: 'bookings.review',
      cron: '*/5 * * * *',
      run: (services) => inEachCenter(services, reviewRequests),
    },
  ],
  todos: bookingTodos,
  seedsDays: (scope, cast) => seedBookings(scope, counter, cast),
  sheets: bookingsSheets,
  erases: eraseFromBookings,
});
