import { forAdmins, forOwnAdmin } from '../statuses.ts';

export default {
  'GET /api/centers/settings': [forAdmins(200)],
  'PUT /api/centers/settings': [forAdmins(200), () => ({ invoiceDueDays: 30 })],
  'DELETE /api/centers/rates/{from}': [
    forOwnAdmin(204),
    ({ given }) =>
      given.settings({ dailyRate: 3, dailyRateFrom: '2030-01-01' }).then(() => ({ from: '2030-01-01' })),
  ],
  'DELETE /api/centers/rules/{rule}/{from}': [
    forOwnAdmin(204),
    ({ given }) =>
      given
        .settings({ toleranceMinutes: 5, toleranceMinutesFrom: '2030-01-01' })
        .then(() => ({ rule: 'toleranceMinutes', from: '2030-01-01' })),
  ],
  'GET /api/centers/{id}': [[401, 200, 200, 200, 200, 200, 404], ({ admin }) => ({ id: admin.centerId })],
};
