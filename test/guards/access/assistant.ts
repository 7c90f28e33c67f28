const forStaff = (status) => [401, 403, 403, status, status, status, status];

export default {
  'GET /api/assistant': [forStaff(200)],
  // This server has no model.
  'POST /api/assistant': [forStaff(503), () => ({ message: 'Bonjour' })],
};
