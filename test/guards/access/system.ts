import { forAnyone } from '../statuses.ts';

export default {
  'GET /api/health': [forAnyone(200)],
  'GET /api/ready': [forAnyone(200)],
  'GET /api/openapi.json': [forAnyone(200)],
};
