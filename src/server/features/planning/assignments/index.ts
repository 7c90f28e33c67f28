import * as api from '#contract/features/planning/assignments/endpoints.ts';
import { onChild } from '#server/access/policy.ts';
import { knowsChild, looksAfterChild } from '#server/access/rules.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import {
  addDrafted,
  draftRange,
  draftWeekCopy,
  previewDrafted,
  previewRemoval,
  removeRange,
  type LeaveReader,
} from './bulk.ts';
import { assign, reassign, unassign } from './commands.ts';
import { seedPlanning } from './demo.ts';
import { onAssignment } from './policy.ts';
import { describeAssignment, describeSaved, findAssignments } from './queries.ts';
import { assignmentsSheets } from './sheets.ts';
import { eraseShelvedDays } from './shelf.ts';

export const assignmentsFeature: Feature = {
  name: 'assignments',
  routes: [
    route(api.listAssignments, { allow: knowsChild, handle: findAssignments }),

    route(api.getChildSchedule, {
      allow: onChild(knowsChild),
      handle: (caller, { id, ...range }) => findAssignments(caller, { ...range, childId: id }),
    }),

    route(api.getAssignment, {
      allow: onAssignment(knowsChild),
      handle: (caller, { id }) => describeAssignment(caller, id),
    }),

    route(api.assignChild, {
      allow: looksAfterChild,
      audit: 'assignment.create',
      handle: async (caller, input) => describeSaved(caller, await assign(caller, input)),
    }),

    route(api.updateAssignment, {
      allow: onAssignment(looksAfterChild),
      audit: 'assignment.update',
      async current(caller, { id }) {
        const { date, child, nanny, hours } = await describeAssignment(caller, id);
        return { date, childId: child.id, nannyId: nanny?.id ?? null, hours: hours ?? null };
      },
      async handle(caller, input) {
        await reassign(caller, input);
        return describeSaved(caller, input.id);
      },
    }),

    route(api.removeAssignment, {
      allow: onAssignment(looksAfterChild),
      audit: 'assignment.delete',
      handle: (caller, { id }) => unassign(caller, id),
    }),

    route(api.previewRemoval, {
      allow: looksAfterChild,
      handle: (caller, input) => previewRemoval(caller, input),
    }),

    route(api.removeRange, { allow: looksAfterChild, audit: 'assignment.remove_range', handle: removeRange }),
  ],
  seedsRecords: seedPlanning,
  sheets: assignmentsSheets,
  erases: eraseShelvedDays,
};

/** The routes that plan many days at once. They skip the days of leave, which only contracts know. */
export const bulkPlanningFeature = (leaveOf: LeaveReader): Feature => ({
  name: 'assignments',
  routes: [
    route(api.previewRange, {
      allow: looksAfterChild,
      handle: async (caller, input) => previewDrafted(caller, await draftRange(caller, input, leaveOf)),
    }),
    route(api.planRange, {
      allow: looksAfterChild,
      audit: 'assignment.plan_range',
      handle: async (caller, input) => addDrafted(caller, await draftRange(caller, input, leaveOf)),
    }),
    route(api.previewWeekCopy, {
      allow: looksAfterChild,
      handle: async (caller, input) => previewDrafted(caller, await draftWeekCopy(caller, input, leaveOf)),
    }),
    route(api.copyWeek, {
      allow: looksAfterChild,
      audit: 'assignment.copy_week',
      handle: async (caller, input) => addDrafted(caller, await draftWeekCopy(caller, input, leaveOf)),
    }),
  ],
});
