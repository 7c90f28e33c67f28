import { and, eq } from 'drizzle-orm';
import * as api from '#contract/features/attendance/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { onChild, signedIn } from '#server/access/policy.ts';
import { looksAfterChild, readsChild } from '#server/access/rules.ts';
import { announceDepartures } from '#server/features/child-day/summary.ts';
import { describeChildDay, findAttendance } from '#server/features/daily-log/queries.ts';
import { onChildInCare } from '#server/features/daily-log/recording.ts';
import { readDay } from '#server/platform/day-range.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { streamChanges } from '#server/platform/live/stream.ts';
import { correctEvent, recordEvent, undoEvent } from './commands.ts';
import { describeEvent } from './queries.ts';
import { attendanceEvents } from './tables.ts';

async function reachesEvent(caller: Caller, id: string): Promise<boolean> {
  const isHers = looksAfterChild.where(caller, attendanceEvents.childId);
  return (await caller.tx.$count(attendanceEvents, and(eq(attendanceEvents.id, id), isHers))) > 0;
}

/** A collector may be one guardian's contact, whom the other must not learn of. Staff may be guardians too. */
function discreet<Day extends api.Attendance>({ actor }: Caller, day: Day): Day {
  if (actor.parentId === null) return day;
  return { ...day, visits: day.visits.map((visit) => ({ ...visit, collectedBy: null })) };
}

export const attendanceFeature: Feature = {
  name: 'attendance',
  routes: [
    route(api.listAttendance, {
      allow: readsChild,
      handle: async (caller, { date }) =>
        (await findAttendance(caller, readDay(caller, date) ?? caller.today)).map((day) =>
          discreet(caller, day),
        ),
    }),

    route(api.getChildDay, {
      allow: onChild(readsChild),
      handle: async (caller, { id, date }) =>
        discreet(caller, await describeChildDay(caller, id, readDay(caller, date) ?? caller.today)),
    }),

    route(api.recordEvent, {
      allow: onChildInCare,
      audit: 'attendance.record',
      async handle(caller, input) {
        await announceDepartures(caller, await recordEvent(caller, input));
        return describeEvent(caller, input.id);
      },
    }),

    route(api.undoEvent, {
      allow: { admits: looksAfterChild.admits, reaches: (caller, { id }) => reachesEvent(caller, id) },
      audit: 'attendance.undo',
      handle: (caller, { id }) => undoEvent(caller, id),
    }),

    route(api.correctEvent, {
      allow: {
        admits: looksAfterChild.admits,
        reaches: (caller, { eventId }) => reachesEvent(caller, eventId),
      },
      audit: 'attendance.correct',
      subject: ({ eventId }) => eventId,
      async handle(caller, input) {
        await correctEvent(caller, input);
        return describeEvent(caller, input.eventId);
      },
    }),

    route(api.followChanges, {
      allow: signedIn,
      handle:
        (_caller, { seconds }) =>
        (exchange) =>
          streamChanges(exchange, seconds),
    }),
  ],
};
