import * as api from '#contract/features/care/attendance/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { onChild } from '#server/access/policy.ts';
import { looksAfterChild, readsChild } from '#server/access/rules.ts';
import { describeChildDay, findAttendance } from '#server/features/care/daily-log/queries.ts';
import { mayChange, onChildInCare } from '#server/features/care/daily-log/recording.ts';
import { announceDepartures, reviewSummary } from '#server/features/care/daily-log/summary.ts';
import { reportBarredCollector } from '#server/features/care/safety/alerts.ts';
import { readDay } from '#server/platform/day-range.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { found } from '#server/platform/refusal.ts';
import { correctEvent, recordEvent, undoEvent } from './commands.ts';
import { seedRecentDays } from './demo-today.ts';
import { findDemoDays, seedPastDays } from './demo.ts';
import { eraseFromAttendance } from './erasure.ts';
import { describeEvent, lookUpEvent } from './queries.ts';
import { attendanceSheets } from './sheets.ts';
import { attendanceTodos } from './todos.ts';

/** Tells the family and the admins what a correction means for them. */
async function followUp(caller: Caller, eventId: string, namedCollector?: string | null) {
  const event = found(await lookUpEvent(caller, eventId));
  await reviewSummary(caller, event);
  if (namedCollector) await reportBarredCollector(caller, event);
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
        const isNew = !(await lookUpEvent(caller, input.id));
        await announceDepartures(caller, await recordEvent(caller, input));
        if (isNew && input.type === 'departure') await reportBarredCollector(caller, input);
        return describeEvent(caller, input.id);
      },
    }),

    route(api.undoEvent, {
      allow: {
        admits: looksAfterChild.admits,
        reaches: async (caller, { id }) => mayChange(caller, await lookUpEvent(caller, id)),
      },
      audit: 'attendance.undo',
      async handle(caller, { id }) {
        await undoEvent(caller, id);
        await followUp(caller, id);
      },
    }),

    route(api.correctEvent, {
      allow: {
        admits: looksAfterChild.admits,
        reaches: async (caller, { eventId, at }) => mayChange(caller, await lookUpEvent(caller, eventId), at),
      },
      audit: 'attendance.correct',
      subject: ({ eventId }) => eventId,
      current: (caller, { eventId }) => describeEvent(caller, eventId),
      async handle(caller, input) {
        await correctEvent(caller, input);
        await followUp(caller, input.eventId, input.collectedBy);
        return describeEvent(caller, input.eventId);
      },
    }),
  ],
  async seedsDays(scope) {
    const days = await findDemoDays(scope);
    await seedPastDays(
      scope,
      days.filter(({ isRecent }) => !isRecent),
    );
    await seedRecentDays(
      scope,
      days.filter(({ isRecent }) => isRecent),
    );
  },
  todos: attendanceTodos,
  erases: eraseFromAttendance,
  sheets: attendanceSheets,
};
