import { occupancyFeature } from '#server/features/planning/occupancy/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { absencesFeature } from './absences/index.ts';
import { assignmentsFeature } from './assignments/index.ts';
import { closuresFeature } from './closures/index.ts';

/* Who comes when, and who does not. Other domains may import this file and the features' `tables.ts`, and nothing else. */

export const planningFeatures: Feature[] = [
  closuresFeature,
  assignmentsFeature,
  absencesFeature,

  occupancyFeature,
];

export { insertAbsence, withdrawAbsence } from './absences/commands.ts';
export { absenceFields, declarationsOn } from './absences/queries.ts';
export { isAbsent } from './assignments/absent.ts';
export { spanOf, type AcceptedHours, acceptedHoursColumn, standingSpans } from './assignments/booked.ts';
export { dropDaysAfter, releaseLaterDaysOfNanny, replaceDays } from './assignments/commands.ts';
export { bulkPlanningFeature } from './assignments/index.ts';
export { notTheChildsNanny } from './assignments/messages.ts';
export { isDayOf } from './assignments/policy.ts';
export { findAssignments } from './assignments/queries.ts';
export { mayGoTo } from './assignments/rules.ts';
export { restoreEdits, shelveEdits } from './assignments/shelf.ts';
export { cancelUncovered } from './bookings/commands.ts';
export { type Counter, type BookingWish } from './bookings/counter.ts';
export { bookingsFeature } from './bookings/index.ts';
export { reviewRequests } from './bookings/offers.ts';
export { booksFor } from './bookings/queries.ts';
export { takePlacesTurn } from './bookings/room.ts';
export { calendarLinksFeature } from './calendar-links/index.ts';
export { holidaysOf } from './closures/holidays.ts';
export { calendarColumn, closedBetween, closedDaysIn } from './closures/queries.ts';
export { findReopening } from './closures/reopening.ts';
export { closedDaysOf, type Calendar } from './closures/rules.ts';
export {
  type Interval,
  intervalOf,
  lengthOf,
  mostOf,
  stepsOf,
  type Steps,
  during,
} from './occupancy/counting.ts';
export { holdPlaces, releasePlaces } from './occupancy/holds.ts';
export { loadBothPlans, lastDayBeforeSchool } from './occupancy/outlook.ts';
export { checkRoom } from './occupancy/overbooking.ts';
export {
  comingOn,
  loadPlan,
  openIntervalsOn,
  placesIn,
  staysOf,
  type Plan,
  occupantOf,
  type Occupant,
} from './occupancy/plan.ts';
