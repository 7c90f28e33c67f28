import { forChildsPeople, forChildsStaff, forSignedIn } from '../statuses.ts';

const theAssignment = ({ assignment }) => ({ id: assignment.id });
const freeDay = async ({ newChild, nanny }) => ({
  date: '2026-12-17',
  childId: (await newChild()).id,
  nannyId: nanny.id,
});

const aWeek = ({ child }) => ({
  start: '2027-02-01',
  end: '2027-02-07',
  weekdays: [1, 2],
  childIds: [child.id],
});
const twoWeeks = () => ({ from: '2026-12-16', to: '2027-03-01' });
/** Each of them copies the days of their own children. */
const forStaff = [401, 403, 403, 200, 200, 200, 200];

export default {
  'GET /api/parent/child/{id}/schedule': [forChildsPeople(200), ({ child }) => ({ id: child.id })],
  'GET /api/assignments/range/preview': [forChildsStaff(200), aWeek],
  'POST /api/assignments/range': [forChildsStaff(200), aWeek],
  'GET /api/assignments/copy-week/preview': [forStaff, twoWeeks],
  'POST /api/assignments/copy-week': [forStaff, twoWeeks],
  'GET /api/assignments/remove/preview': [forChildsStaff(200), aWeek],
  'POST /api/assignments/remove': [forChildsStaff(200), aWeek],
  'GET /api/assignments': [forSignedIn(200)],
  'GET /api/assignments/{id}': [forChildsPeople(200), theAssignment],
  'POST /api/assignments': [forChildsStaff(201), freeDay],
  'PUT /api/assignments/{id}': [forChildsStaff(200), theAssignment],
  'DELETE /api/assignments/{id}': [
    forChildsStaff(204),
    async (world) => ({ id: (await world.create('/api/assignments', await freeDay(world))).id }),
  ],
};
