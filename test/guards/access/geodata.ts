import { forAnyone } from '../statuses.ts';

export default {
  'GET /api/geodata/positionstack': [forAnyone(200), () => ({ q: 'rue des Mimosas' })],
  'GET /api/geodata/countries': [forAnyone(200)],
};
