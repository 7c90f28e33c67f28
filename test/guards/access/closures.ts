import { addDays } from '#contract/days.ts';
import { forAdmins, forOwnAdmin, forSignedIn } from '../statuses.ts';

let closuresMade = 0;
const freeDay = () => ({ firstDay: addDays('2028-01-01', closuresMade++) });
const aClosure = async ({ create }) => ({ id: (await create('/api/closures', freeDay())).id });

export default {
  'GET /api/closures/days': [forSignedIn(200)],
  'GET /api/closures': [forAdmins(200)],
  'GET /api/closures/{id}': [forOwnAdmin(200), aClosure],
  'POST /api/closures': [forAdmins(201), freeDay],
  'PUT /api/closures/{id}': [forOwnAdmin(200), aClosure],
  'DELETE /api/closures/{id}': [forOwnAdmin(204), aClosure],
  'PUT /api/holidays/region': [forAdmins(204), () => ({ region: 'metropole' })],
  'PUT /api/holidays/{date}': [forAdmins(204), () => ({ date: '2031-07-14', open: true })],
};
