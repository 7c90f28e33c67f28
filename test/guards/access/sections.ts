import { addDays } from '#contract/days.ts';
import { forAdmins, forChildsPeople, forChildsStaff, forOwnAdmin } from '../statuses.ts';

let made = 0;
const newSection = () => ({ name: `Section ${made++}`, places: 8 });
/** A centre has few sections, so the rows share one. */
async function aSection({ admin, create }) {
  const [first] = await admin.read('/api/sections');
  return { id: (first ?? (await create('/api/sections', newSection()))).id };
}
const aMove = async (world) => ({
  sectionId: (await aSection(world)).id,
  from: addDays('2031-01-01', made++),
});
const aGroupMove = async (world) => ({ ...(await aMove(world)), childIds: [world.child.id] });
const forStaff = (status) => [401, 403, 403, status, status, status, status];

export default {
  'GET /api/opening': [[401, 200, 200, 200, 200, 200, 200]],
  'DELETE /api/opening/{setting}/{from}': [
    forOwnAdmin(204),
    async ({ admin }) => {
      await admin.put('/api/centers/settings', { places: 12, placesFrom: '2031-01-01' });
      return { setting: 'places', from: '2031-01-01' };
    },
  ],
  'GET /api/sections': [forStaff(200)],
  'GET /api/sections/{id}': [forOwnAdmin(200), aSection],
  'POST /api/sections': [forAdmins(201), newSection],
  'PUT /api/sections/{id}': [forOwnAdmin(200), aSection],
  'DELETE /api/sections/{id}': [
    forOwnAdmin(204),
    async ({ create }) => ({ id: (await create('/api/sections', newSection())).id }),
  ],
  'GET /api/placements': [forAdmins(200)],
  'POST /api/placements': [forOwnAdmin(201), aGroupMove],
  'GET /api/children/{id}/placements': [forChildsPeople(200), ({ child }) => ({ id: child.id })],
  'POST /api/children/{id}/placements': [
    forOwnAdmin(201),
    async (world) => ({ id: world.child.id, ...(await aMove(world)) }),
  ],
  'DELETE /api/placements/{id}': [
    forOwnAdmin(204),
    async (world) => ({
      id: (await world.create(`/api/children/${world.child.id}/placements`, await aMove(world))).id,
    }),
  ],
  'GET /api/occupancy': [forStaff(200)],
  'GET /api/occupancy/day': [forChildsStaff(200), ({ child }) => ({ childId: child.id, date: '2026-12-16' })],
  'GET /api/occupancy/move': [forAdmins(200), aGroupMove],
  'GET /api/occupancy/child': [forAdmins(200), ({ child }) => ({ childId: child.id })],
  'GET /api/occupancy/outlook': [forAdmins(200)],
  'GET /api/occupancy/room': [forAdmins(200), () => ({ weekdays: [1, 2], from: '2027-03-01' })],
  'GET /api/occupancy/history': [forAdmins(200)],
  'GET /api/week': [forStaff(200)],
};
