import { forChildsPeople, forChildsStaff, forSignedIn } from '../statuses.ts';

const content = ({ child, nanny }) => ({
  childId: child.id,
  nannyId: nanny.id,
  date: '2026-12-15',
  time: '10:00',
  summary: 'Secret allergy',
});
const aReport = async (world) => ({ id: (await world.create('/api/reports', content(world))).id });
/** A list is only a test of who sees what once there is something in it. */
const afterAReport = (send) => async (world) => {
  await aReport(world);
  return send?.(world);
};
const forItsGuardian = [401, 200, 404, 403, 403, 403, 403];

export default {
  'GET /api/reports': [forSignedIn(200), afterAReport()],
  'GET /api/reports/stats': [forSignedIn(200)],
  'GET /api/reports/pdf': [forSignedIn(200), afterAReport()],
  'GET /api/parent/child/{id}/reports': [
    forChildsPeople(200),
    afterAReport(({ child }) => ({ id: child.id })),
  ],
  'GET /api/reports/{id}': [forChildsPeople(200), aReport],
  'GET /api/reports/{id}/pdf': [forChildsPeople(200), aReport],
  'POST /api/reports': [forChildsStaff(201), content],
  'PUT /api/reports/{id}': [forChildsStaff(200), aReport],
  'DELETE /api/reports/{id}': [forChildsStaff(204), aReport],
  'PUT /api/reports/{id}/read': [forItsGuardian, aReport],
  'PUT /api/reports/{id}/unread': [forItsGuardian, aReport],
};
