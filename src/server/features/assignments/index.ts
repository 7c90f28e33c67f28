import * as api from '#contract/features/assignments/endpoints.ts';
import { knowsChild, looksAfterChild } from '#server/access/rules.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { assign, reassign, unassign } from './commands.ts';
import { onAssignment } from './policy.ts';
import { describeAssignment, findAssignments } from './queries.ts';

export const assignmentsFeature: Feature = {
  name: 'assignments',
  routes: [
    route(api.listAssignments, { allow: knowsChild, handle: findAssignments }),

    route(api.getAssignment, {
      allow: onAssignment(knowsChild),
      handle: (caller, { id }) => describeAssignment(caller, id),
    }),

    route(api.assignChild, {
      allow: looksAfterChild,
      audit: 'assignment.create',
      handle: async (caller, input) => describeAssignment(caller, await assign(caller, input)),
    }),

    route(api.updateAssignment, {
      allow: onAssignment(looksAfterChild),
      audit: 'assignment.update',
      async handle(caller, input) {
        await reassign(caller, input);
        return describeAssignment(caller, input.id);
      },
    }),

    route(api.removeAssignment, {
      allow: onAssignment(looksAfterChild),
      audit: 'assignment.delete',
      handle: (caller, { id }) => unassign(caller, id),
    }),
  ],
};
