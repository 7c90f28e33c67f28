import { forAnyone } from '../statuses.ts';

export default { 'GET /api/public/stats': [forAnyone(200)] };
