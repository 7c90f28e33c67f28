import { forAdmins, forChildsPeople } from '../statuses.ts';

export default {
  'GET /api/parent/admin': [[401, 403, 403, 200, 200, 200, 200]],
  'GET /api/parent/by-email': [
    [401, 404, 404, 200, 404, 200, 404],
    ({ otherGuardian }) => ({ email: otherGuardian.email }),
  ],
  'GET /api/parent/{id}': [forChildsPeople(200), ({ parent }) => ({ id: parent.id })],
  'POST /api/parent': [forAdmins(201), () => ({ name: 'New Parent' })],
  'PUT /api/parent/{id}': [
    [401, 200, 404, 403, 403, 200, 404],
    ({ parent }) => ({ id: parent.id, city: 'Aubagne' }),
  ],
};
