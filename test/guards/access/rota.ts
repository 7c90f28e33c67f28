import { succeeded } from '#test/support/client.ts';
import { randomUUID } from 'node:crypto';
import { addDays } from '#contract/days.ts';
import { forAdmins, forOwnAdmin } from '#test/guards/statuses.ts';

const forStaff = (status) => [401, 403, 403, status, status, status, status];
const week = '2027-03-01';
let entered = 0;

function leave({ nanny }) {
  const day = addDays('2027-04-01', entered++);
  return { nannyId: nanny.id, kind: 'holiday', firstDay: day, lastDay: day };
}

const askedLeave = async (world) => ({
  id: (await succeeded(world.nanny.post('/api/staff-leave', leave(world)))).id,
});
const pattern = ({ nanny }) => ({
  name: 'Semaine A',
  week,
  shifts: [{ nannyId: nanny.id, date: week, start: '08:00', end: '12:00' }],
});

export default {
  'GET /api/rota': [forStaff(200)],
  'GET /api/rota/weeks/{week}': [forAdmins(200), () => ({ week })],
  'POST /api/rota/weeks/{week}': [
    forOwnAdmin(200),
    (world) => ({ week, shifts: pattern(world).shifts, insist: true }),
  ],
  'POST /api/rota/proposal': [forAdmins(200), () => ({ week })],
  'POST /api/rota/repair': [forAdmins(200), () => ({ week, dates: [week] })],
  'GET /api/rota/progress': [forAdmins(200)],
  'GET /api/rota/limits': [forAdmins(200)],
  'PUT /api/rota/limits': [forAdmins(200), () => ({ dayHours: 9 })],
  'GET /api/rota/patterns': [forAdmins(200)],
  'POST /api/rota/patterns': [forOwnAdmin(201), pattern],
  'DELETE /api/rota/patterns/{id}': [
    forOwnAdmin(204),
    async (world) => ({ id: (await world.create('/api/rota/patterns', pattern(world))).id }),
  ],
  'GET /api/rota/hours': [forStaff(200)],
  'GET /api/rota/hours/file': [forStaff(200)],
  'GET /api/staff-leave': [forStaff(200)],
  'POST /api/staff-leave': [[401, 403, 403, 201, 403, 201, 404], leave],
  'GET /api/staff-leave/{id}/impact': [forOwnAdmin(200), askedLeave],
  'POST /api/staff-leave/{id}/answer': [
    forOwnAdmin(200),
    async (world) => ({ ...(await askedLeave(world)), status: 'declined' }),
  ],
  'PUT /api/staff-leave/{id}/end': [
    forOwnAdmin(200),
    async (world) => ({ ...(await askedLeave(world)), lastDay: addDays('2027-04-01', entered++) }),
  ],
  'DELETE /api/staff-leave/{id}': [[401, 403, 403, 204, 404, 204, 404], askedLeave],
  'POST /api/staffing/taps': [
    forStaff(204),
    () => ({ id: randomUUID(), type: 'departure', at: '2026-12-14T16:00:00Z' }),
  ],
};
