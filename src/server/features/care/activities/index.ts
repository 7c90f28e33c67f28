import * as api from '#contract/features/care/activities/endpoints.ts';
import { staff } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { addActivity, changeActivity, removeActivity } from './commands.ts';
import { seedActivities } from './demo.ts';
import { readers, readersOfNanny } from './policy.ts';
import { describeActivity, findActivities, findTeam } from './queries.ts';
import { activitiesSheets } from './sheets.ts';

export const activitiesFeature: Feature = {
  name: 'activities',
  routes: [
    route(api.listActivities, { allow: readers, handle: findActivities }),

    route(api.listNannyActivities, {
      allow: readersOfNanny,
      handle: (caller, { id, ...range }) => findActivities(caller, { ...range, nannyId: id }),
    }),

    route(api.listTeam, { allow: staff, handle: findTeam }),

    route(api.getActivity, { allow: readers, handle: (caller, { id }) => describeActivity(caller, id) }),

    route(api.createActivity, { allow: staff, audit: 'activity.create', handle: addActivity }),
    route(api.updateActivity, {
      allow: staff,
      audit: 'activity.update',
      current: (caller, { id }) => describeActivity(caller, id),
      handle: changeActivity,
    }),

    route(api.deleteActivity, {
      allow: staff,
      audit: 'activity.delete',
      handle: (caller, { id }) => removeActivity(caller, id),
    }),
  ],
  seedsDays: seedActivities,
  sheets: activitiesSheets,
};
