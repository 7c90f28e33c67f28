import { succeeded } from '#test/support/client.ts';
import { forAdmins, forOwnAdmin } from '#test/guards/statuses.ts';

const year = () => ({ year: 2026 });

export default {
  'GET /api/allowances/declarations/{year}': [forAdmins(200), year],
  'GET /api/allowances/declarations/{year}/xlsx': [forAdmins(200), year],
  'GET /api/allowances/declarations/{year}/pdf': [forAdmins(200), year],
  'POST /api/allowances/declarations/{year}': [forAdmins(201), () => ({ year: 2025, kind: 'actual' })],
  'GET /api/children/{id}/declared-days/{month}': [
    forOwnAdmin(200),
    ({ child }) => ({ id: child.id, month: '2026-11' }),
  ],
  'PUT /api/children/{id}/disability': [
    forOwnAdmin(200),
    ({ child }) => ({ id: child.id, hasDisability: true }),
  ],
  'GET /api/allowances/funding/{year}': [forAdmins(200), year],
  'PUT /api/allowances/funding/{year}/terms': [forAdmins(200), () => ({ year: 2026, schemeShare: 99 })],
  'PUT /api/allowances/funding/{year}/rates': [forAdmins(200), () => ({ year: 2030, top: 10 })],
  'DELETE /api/allowances/funding/{year}/rates': [
    forOwnAdmin(204),
    ({ admin }) =>
      succeeded(admin.put('/api/allowances/funding/2031/rates', {})).then(() => ({ year: 2031 })),
  ],
  'POST /api/allowances/psu-estimate': [
    forAdmins(200),
    () => ({
      year: 2025,
      billedHours: 100,
      attendedHours: 90,
      participations: 150,
      schemeShare: 99,
      mealsAndNappies: true,
    }),
  ],
  // The other centre has had no child.
  'GET /api/allowances/activity/{year}/pdf': [[401, 403, 403, 403, 403, 200, 409], year],
};
