import { addDays } from '#contract/days.ts';
import { forAdmins, forChildsStaff, forOwnAdmin } from '../statuses.ts';

const forStaff = [401, 403, 403, 200, 200, 200, 200];

let entered = 0;
const shift = ({ nanny }) => ({
  personId: nanny.id,
  date: addDays('2026-10-01', entered++),
  arrival: '08:00',
  departure: '16:00',
});
const aShift = async (world) => ({ id: (await world.create('/api/shifts', shift(world))).id });

/** A roll is only a test of who sees what once the child is on it. */
async function onceExpected({ admin, child, nanny }) {
  await admin.post('/api/assignments', { date: '2026-12-15', childId: child.id, nannyId: nanny.id });
}

export default {
  'GET /api/staffing': [forStaff],
  'GET /api/staffing/team': [forStaff],
  'GET /api/staffing/roll': [forStaff, onceExpected, { ownWorld: true }],
  'GET /api/staffing/sheet': [forAdmins(200)],
  'POST /api/staffing/check-in': [forStaff],
  'POST /api/staffing/check-out': [forStaff],
  'GET /api/shifts/{id}': [forOwnAdmin(200), aShift],
  'POST /api/shifts': [forOwnAdmin(201), shift],
  'PUT /api/shifts/{id}': [forOwnAdmin(200), aShift],
  'DELETE /api/shifts/{id}': [forOwnAdmin(204), aShift],
  'PUT /api/children/{id}/walking': [forChildsStaff(204), ({ child }) => ({ id: child.id, walks: true })],
};
