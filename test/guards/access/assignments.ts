import { forChildsPeople, forChildsStaff, forSignedIn } from '../statuses.ts';

const theAssignment = ({ assignment }) => ({ id: assignment.id });
const freeDay = async ({ newChild, nanny }) => ({
  date: '2026-12-17',
  childId: (await newChild()).id,
  nannyId: nanny.id,
});

export default {
  'GET /api/assignments': [forSignedIn(200)],
  'GET /api/assignments/{id}': [forChildsPeople(200), theAssignment],
  'POST /api/assignments': [forChildsStaff(201), freeDay],
  'PUT /api/assignments/{id}': [forChildsStaff(200), theAssignment],
  'DELETE /api/assignments/{id}': [
    forChildsStaff(204),
    async (world) => ({ id: (await world.create('/api/assignments', await freeDay(world))).id }),
  ],
};
