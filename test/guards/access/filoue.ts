import { forAdmins } from '#test/guards/statuses.ts';

const forOwnParent = [401, 200, 404, 403, 403, 200, 404];

export default {
  'GET /api/parent/{id}/caf': [forOwnParent, ({ parent }) => ({ id: parent.id })],
  'PUT /api/parent/{id}/caf': [forOwnParent, ({ parent }) => ({ id: parent.id, cafNumber: '0123456' })],
  'GET /api/allowances/filoue/{year}': [forAdmins(200), () => ({ year: 2026 })],
  'GET /api/allowances/filoue/{year}/csv': [forAdmins(200), () => ({ year: 2026 })],
};
