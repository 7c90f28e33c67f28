import { monthOf } from '#contract/days.ts';
import * as api from '#contract/features/care/staffing/endpoints.ts';
import { managers, onChild, staff } from '#server/access/policy.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import { readDay } from '#server/platform/day-range.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { addShift, checkIn, checkOut, correctShift, deleteShift, setWalking, clockLate } from './commands.ts';
import { seedStaffing } from './demo.ts';
import { eraseFromStaffing } from './erasure.ts';
import { describeRatio, describeRoll } from './presence.ts';
import { describeShift, describeTeam, presentShift } from './queries.ts';
import { renderSheet } from './sheet-pdf.ts';
import { loadSheet } from './sheet.ts';
import { staffingSheets } from './sheets.ts';

export const staffingFeature: Feature = {
  name: 'staffing',
  routes: [
    route(api.getRatio, { allow: staff, handle: describeRatio }),

    route(api.getTeam, {
      allow: staff,
      handle: (caller, { date }) => describeTeam(caller, readDay(caller, date) ?? caller.today),
    }),

    route(api.getRoll, { allow: staff, handle: describeRoll }),

    route(api.downloadSheet, {
      allow: managers.care,
      audit: 'attendance_sheet.download',
      async handle(caller, { month, sectionId }) {
        const sheet = await loadSheet(caller, month ?? monthOf(caller.today), sectionId);
        return () => renderSheet(caller, sheet);
      },
    }),

    route(api.checkIn, {
      allow: staff,
      audit: 'shift.check_in',
      async handle(caller, input) {
        await checkIn(caller, input);
        return describeRatio(caller);
      },
    }),

    route(api.checkOut, {
      allow: staff,
      audit: 'shift.check_out',
      async handle(caller, input) {
        await checkOut(caller, input);
        return describeRatio(caller);
      },
    }),

    route(api.clockLate, { allow: staff, audit: 'shift.create', handle: clockLate }),
    route(api.getShift, { allow: managers.care, handle: describeShift }),

    route(api.addShift, {
      allow: managers.care,
      audit: 'shift.create',
      handle: async (caller, input) => presentShift(caller, await addShift(caller, input)),
    }),

    route(api.correctShift, {
      allow: managers.care,
      audit: 'shift.update',
      current: describeShift,
      handle: async (caller, input) => presentShift(caller, await correctShift(caller, input)),
    }),

    route(api.deleteShift, {
      allow: managers.care,
      audit: 'shift.delete',
      handle: (caller, { id }) => deleteShift(caller, id),
    }),

    route(api.setWalking, {
      allow: onChild(looksAfterChild),
      audit: 'child.set_walking',
      handle: (caller, { id, walks }) => setWalking(caller, id, walks),
    }),
  ],
  seedsDays: seedStaffing,
  erases: eraseFromStaffing,
  sheets: staffingSheets,
};
