import { loadPlanWithHolds } from '#server/features/planning/occupancy/holds.ts';
import { setHoursOfDay } from '#server/features/planning/assignments/commands.ts';
import { openingOn, statedHoursOn } from '#contract/features/identity/centers/rules.ts';
import { only, rowsOf } from '#server/platform/db/sql.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { isItsDay, spanOf, standingSpans } from '#server/features/planning/assignments/booked.ts';
import { isDeclaredAbsent, isStillTheirs, reviewRequests } from './offers.ts';
import { is } from '#server/platform/sheets.ts';
import { guardianships } from '#server/features/people/children/tables.ts';
import { found } from '#server/platform/refusal.ts';
import { daysBetween } from '#contract/days.ts';
import {
  cutoffOf,
  findOffers,
  hasRoomFor,
  instantOn,
  loadOf,
  othersOn,
  plannedSpans,
  takePlacesTurn,
  takesFreedPlace,
} from './room.ts';
import { commonSpans, joinSpans, minutesOf, minutesOfAll, withoutSpan } from '#contract/hours.ts';
import { checkedSpans } from '#server/platform/hours.ts';
import { checkStay, holdChild, linkedNannyIds } from '#server/features/people/index.ts';
import { changeBooking, tellOf } from './announce.ts';
import { bookingLimits, isOpen, openStatuses, offerEnd } from '#contract/features/planning/bookings/rules.ts';
import { assignments } from '#server/features/planning/assignments/tables.ts';
import type * as api from '#contract/features/planning/bookings/endpoints.ts';
import { and, eq, inArray, not, sql } from 'drizzle-orm';
import {
  alreadyAsked,
  alreadyDecided,
  alreadyPlanned,
  closedDay,
  declaredAbsent,
  guardianGone,
  noRoom,
  notOffered,
  outsideHours,
  pastCutoff,
  tooFarAhead,
  tooLateToCancel,
  tooManyRequests,
} from './messages.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Input } from '#contract/endpoint.ts';
import type { Counter, BookingWish } from './counter.ts';
import type { Caller } from '#server/access/actor.ts';
import { type BookingRow, bookings } from './tables.ts';

/** Checks that the child can come in those hours. Gives the plan of the day, and the hours that the child then has. */
async function checkWish(scope: Scope, wish: BookingWish) {
  const { childId, date } = wish;
  const span = only(checkedSpans([spanOf(wish)], 'end'));
  await holdChild(scope, childId, 'childId');
  await checkStay(scope, childId, [date, date], ['date', 'date']);
  const plan = await loadPlanWithHolds(scope, date, date);
  const opening = openingOn(plan.opening, date);
  if (plan.closed.has(date) || opening.length === 0) throw closedDay();
  if (statedHoursOn(plan.opening, date) && minutesOfAll(commonSpans(opening, [span])) < minutesOf(span))
    throw outsideHours(opening);
  if ((await rowsOf(scope.tx, sql`select 1 where ${isDeclaredAbsent(childId, date)}`)).length > 0)
    throw declaredAbsent();
  const planned = plannedSpans(plan, childId, date);
  if (commonSpans(planned, [span]).length > 0) throw alreadyPlanned(planned);
  return { plan, hours: checkedSpans(joinSpans([...planned, span]), 'start') };
}

/** All that is known of a request before it is made. */
export async function study(caller: Caller, counter: Counter, input: Input<typeof api.askForBooking>) {
  const { tx, actor, now, today } = caller;
  const { childId, date } = input;
  const parentId = actor.managesPlanning ? (input.parentId ?? null) : actor.parentId;
  const wish = { childId, date, parentId, startTime: input.start, endTime: input.end };
  const answersForChild = and(
    eq(guardianships.childId, childId),
    is(guardianships.parentId, parentId),
    guardianships.authority,
    not(guardianships.suspended),
  );
  if (parentId && (await tx.$count(guardianships, answersForChild)) === 0) throw guardianGone();
  if (daysBetween(today, date) > bookingLimits.daysAhead) throw tooFarAhead();
  if (date < today) throw pastCutoff();

  const settings = await loadSettings(tx);
  const cutoff = cutoffOf(caller, settings, date);
  const start = instantOn(caller, date, wish.startTime);
  const freeUntil = cutoff < start ? cutoff : start;
  if (freeUntil <= now && !actor.managesPlanning) throw pastCutoff();
  const { plan } = await checkWish(caller, wish);
  const offers = await findOffers(caller);
  const { hasRoom, places } = loadOf(plan, othersOn(plan, offers, wish), wish);
  const isAutomatic = settings.acceptsBookings && places !== null;
  return { wish, freeUntil, hasRoom, isAutomatic, ...(await counter.quote(caller, wish)) };
}

const acceptedOn = ({ tx }: Scope, { childId, date }: BookingRow) =>
  tx
    .select({ booking: bookings, planned: assignments.hours })
    .from(bookings)
    .innerJoin(assignments, isItsDay)
    .where(and(eq(bookings.childId, childId), eq(bookings.date, date)))
    .orderBy(bookings.rank);

/** Hours that staff have taken off a day must not come back under their first booking. */
async function trimEarlier(scope: Scope, wanted: BookingRow): Promise<void> {
  for (const { booking, planned } of await acceptedOn(scope, wanted)) {
    if (commonSpans([spanOf(booking)], [spanOf(wanted)]).length === 0) continue;
    const { id, rank: _rank, ...copied } = booking;
    const [first, ...others] = standingSpans({ ...booking, planned }).map(({ start, end }) => ({
      startTime: start,
      endTime: end,
      price: null,
    }));
    await scope.tx
      .update(bookings)
      .set(first ?? { status: 'cancelled' })
      .where(eq(bookings.id, id));
    for (const piece of others) await scope.tx.insert(bookings).values({ ...copied, ...piece });
  }
}

/** Plans the day, or lengthens it. */
async function grant(caller: Caller, counter: Counter, booking: BookingRow, insists = false): Promise<void> {
  const { childId, date } = booking;
  const { plan, hours } = await checkWish(caller, booking);
  if (!insists && !hasRoomFor(plan, await findOffers(caller), booking)) throw noRoom();
  const { price } = await counter.quote(caller, booking);
  // A family is not held to more than it was quoted: the place is offered to it at the new price.
  if (booking.parentId && (price ?? 0) > (booking.price ?? Infinity)) {
    const offeredUntil = offerEnd(caller.now, instantOn(caller, date, booking.startTime));
    await changeBooking(caller, booking, { status: 'offered', price, offeredUntil }, 'parent');
    return;
  }
  await trimEarlier(caller, booking);
  const [nannyId = null, ...otherNannies] = await linkedNannyIds(caller, childId);
  const assignmentId = await setHoursOfDay(caller, {
    childId,
    date,
    hours,
    nannyId: otherNannies.length > 0 ? null : nannyId,
  });

  await changeBooking(
    caller,
    booking,
    { status: 'accepted', assignmentId, price, isWonBack: takesFreedPlace(plan, booking) },
    caller.actor.managesPlanning ? 'parent' : 'admins',
  );
}

export async function ask(
  caller: Caller,
  counter: Counter,
  input: Input<typeof api.askForBooking>,
): Promise<string> {
  const { tx, now } = caller;
  // Whoever was already waiting comes first.
  await reviewRequests(caller);
  const { wish, freeUntil, price, hasRoom, isAutomatic } = await study(caller, counter, input);
  const open = await tx
    .select()
    .from(bookings)
    .where(and(eq(bookings.childId, wish.childId), inArray(bookings.status, openStatuses)));
  const sameDay = open.filter(({ date, parentId }) => date === wish.date && parentId === wish.parentId);
  if (commonSpans(sameDay.map(spanOf), [spanOf(wish)]).length > 0) throw alreadyAsked();
  if (open.length >= bookingLimits.openOfAChild) throw tooManyRequests();

  const status = hasRoom ? 'requested' : 'waiting';
  const booking = only(
    await tx
      .insert(bookings)
      .values({ ...wish, status, price, freeUntil, createdAt: now })
      .returning(),
  );
  if (hasRoom && isAutomatic) await grant(caller, counter, booking);
  else await tellOf(caller, booking, hasRoom ? 'admins' : 'nobody');
  return booking.id;
}

async function holdBooking(scope: Scope, id: string) {
  await takePlacesTurn(scope);
  const [row] = await scope.tx
    .select({ booking: bookings, isTheirs: isStillTheirs(scope) })
    .from(bookings)
    .where(eq(bookings.id, id));
  return found(row);
}

export async function accept(
  caller: Caller,
  counter: Counter,
  { id, insist }: Input<typeof api.acceptBooking>,
): Promise<void> {
  const { actor, now, today } = caller;
  const { booking, isTheirs } = await holdBooking(caller, id);
  if (booking.status === 'accepted') return;
  const isOnOffer = booking.offeredUntil !== null && booking.offeredUntil > now;
  if (!actor.managesPlanning && !isOnOffer) throw notOffered();
  if (!isOpen(booking.status) || booking.date < today) throw alreadyDecided();
  if (!isTheirs) throw guardianGone();
  await grant(caller, counter, booking, actor.managesPlanning && insist);
  await reviewRequests(caller);
}

export async function decline(caller: Caller, id: string): Promise<void> {
  const { booking } = await holdBooking(caller, id);
  if (booking.status === 'declined') return;
  if (!isOpen(booking.status)) throw alreadyDecided();
  await changeBooking(caller, booking, { status: 'declined' }, 'parent');
  await reviewRequests(caller);
}

/** Takes a booking's hours off its day, except those that a contract has reserved since. */
async function release(scope: Scope, reservedOn: Counter['reservedOn'], booking: BookingRow): Promise<void> {
  const { childId, date } = booking;
  const [row] = await scope.tx
    .select({ day: assignments })
    .from(bookings)
    .innerJoin(assignments, isItsDay)
    .where(eq(bookings.id, booking.id));
  if (!row) return;
  const reserved = await reservedOn(scope, childId, date);
  const planned = row.day.hours ?? joinSpans([spanOf(booking), ...reserved]);
  const kept = [...withoutSpan(planned, spanOf(booking)), ...commonSpans(planned, reserved)];
  await setHoursOfDay(scope, { childId, date, hours: joinSpans(kept), nannyId: null });
  // Under a daily rate, a second booking was free because this one paid for the day. It now takes that price.
  const heir = (await acceptedOn(scope, booking)).find(
    (other) => other.booking.id !== booking.id && other.booking.price === 0,
  );
  if (heir)
    await scope.tx.update(bookings).set({ price: booking.price }).where(eq(bookings.id, heir.booking.id));
}

export async function cancel(caller: Caller, counter: Counter, id: string): Promise<void> {
  const { managesPlanning } = caller.actor;
  const { booking } = await holdBooking(caller, id);
  const isAccepted = booking.status === 'accepted';
  if (!isAccepted && !isOpen(booking.status)) return;
  if (isAccepted && !managesPlanning && booking.freeUntil <= caller.now) throw tooLateToCancel();
  if (isAccepted) await release(caller, counter.reservedOn, booking);
  const whomParentTells = isAccepted ? 'admins' : 'nobody';
  await changeBooking(caller, booking, { status: 'cancelled' }, managesPlanning ? 'parent' : whomParentTells);
  await reviewRequests(caller);
}

/** Cancels the bookings that a shortened contract no longer covers, and tells the family. */
export async function cancelUncovered(
  scope: Scope,
  childId: string,
  isUncovered: (booking: BookingRow) => boolean,
  reservedOn: Counter['reservedOn'],
): Promise<void> {
  const standing = await scope.tx
    .select()
    .from(bookings)
    .where(and(eq(bookings.childId, childId), inArray(bookings.status, [...openStatuses, 'accepted'])));
  for (const booking of standing.filter(isUncovered)) {
    await release(scope, reservedOn, booking);
    await changeBooking(scope, booking, { status: 'cancelled' }, 'parent');
  }
}
