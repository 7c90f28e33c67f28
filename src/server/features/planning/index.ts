import { occupancyFeature } from '#server/features/planning/occupancy/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { absencesFeature } from './absences/index.ts';
import { assignmentsFeature } from './assignments/index.ts';
export { calendarLinksFeature } from './calendar-links/index.ts';
import { closuresFeature } from './closures/index.ts';

/* Who comes when, and who does not. Other domains may import this file and the features' `tables.ts`, and nothing else. */

export const planningFeatures: Feature[] = [
  closuresFeature,
  assignmentsFeature,
  absencesFeature,

  occupancyFeature,
];

export { absenceFields, declarationsOn } from './absences/queries.ts';
export { isAbsent } from './assignments/absent.ts';
export { dropDaysAfter, releaseLaterDaysOfNanny, replaceDays } from './assignments/commands.ts';
export { bulkPlanningFeature } from './assignments/index.ts';
export { notTheChildsNanny } from './assignments/messages.ts';
export { findAssignments } from './assignments/queries.ts';
export { mayGoTo } from './assignments/rules.ts';
export { closedBetween } from './closures/demo.ts';
export { calendarColumn, closedDaysIn } from './closures/queries.ts';
export { closedDaysOf, type Calendar } from './closures/rules.ts';
export { type Interval, intervalOf, lengthOf, mostOf, stepsOf } from './occupancy/counting.ts';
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
export { isDayOf } from './assignments/policy.ts';
export { checkRoom } from './occupancy/overbooking.ts';
export { restoreEdits, shelveEdits } from './assignments/shelf.ts';
export { holidaysOf } from './closures/holidays.ts';
export { type Counter } from './bookings/counter.ts';
export { spanOf } from './assignments/booked.ts';
export { bookingsFeature } from './bookings/index.ts';
export { insertAbsence } from './absences/commands.ts';
export { reviewRequests } from './bookings/offers.ts';
export { withdrawAbsence } from './absences/commands.ts';
export { booksFor } from './bookings/queries.ts';
export { type AcceptedHours } from './assignments/booked.ts';
export { acceptedHoursColumn } from './assignments/booked.ts';
export { standingSpans } from './assignments/booked.ts';
export { type BookingWish } from './bookings/counter.ts';
export { type Steps } from './occupancy/counting.ts';
export { during } from './occupancy/counting.ts';
export { findReopening } from './closures/reopening.ts';
export { cancelUncovered } from './bookings/commands.ts';
export { takePlacesTurn } from './bookings/room.ts';
export { holdPlaces } from './occupancy/holds.ts';
export { loadBothPlans } from './occupancy/outlook.ts';
export { lastDayBeforeSchool } from './occupancy/outlook.ts';
export { releasePlaces } from './occupancy/holds.ts';
