import { forSignedIn } from '../statuses.ts';

const anActivity = ({ nanny }) => ({
  date: '2026-12-17',
  startTime: '09:00',
  endTime: '10:00',
  name: 'Peinture',
  nannyIds: [nanny.id],
});
const newActivity = async (world) => ({ id: (await world.create('/api/schedules', anActivity(world))).id });

const forTheCenter = [401, 200, 200, 200, 200, 200, 404];
/** The other nanny can read it, so she is refused rather than told that it is missing. */
const forItsStaff = (status) => [401, 403, 403, status, 403, status, 404];

export default {
  'GET /api/schedules': [forSignedIn(200)],
  'GET /api/nannies/{id}/schedules': [forTheCenter, ({ nanny }) => ({ id: nanny.id })],
  'GET /api/schedules/{id}': [forTheCenter, newActivity],
  'GET /api/schedules/team': [[401, 403, 403, 200, 200, 200, 200]],
  'POST /api/schedules': [forItsStaff(201), anActivity],
  'PUT /api/schedules/{id}': [forItsStaff(200), newActivity],
  'DELETE /api/schedules/{id}': [forItsStaff(204), newActivity],
};
