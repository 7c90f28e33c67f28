export default { 'GET /api/today': [[401, 403, 403, 200, 200, 200, 200]] };
