import { randomUUID } from 'node:crypto';
import { forChildsStaff } from '../statuses.ts';

const note = ({ child }) => ({
  id: randomUUID(),
  childId: child.id,
  kind: 'note',
  at: '2026-12-15T08:00:00Z',
  note: 'Secret allergy',
});
const anEntry = async (world) => ({ id: (await world.create('/api/daily-log', note(world))).id });

export default {
  'POST /api/daily-log': [forChildsStaff(201), note],
  'PUT /api/daily-log/{id}': [forChildsStaff(200), anEntry],
  'DELETE /api/daily-log/{id}': [forChildsStaff(204), anEntry],
};
