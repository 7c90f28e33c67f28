import { randomUUID } from 'node:crypto';
import { forChildsPeople, forChildsStaff, forSignedIn } from '../statuses.ts';

const at = '2026-12-15T08:00:00Z';
const arrival = ({ child }) => ({ id: randomUUID(), childId: child.id, type: 'arrival', at });
const anEvent = async (world) => ({ id: (await world.create('/api/attendance/events', arrival(world))).id });

async function aDay(world) {
  await world.create('/api/daily-log', { ...arrival(world), kind: 'note', note: 'Secret allergy' });
  await world.create('/api/attendance/events', { ...arrival(world), at: '2026-12-14T08:00:00Z' });
  const departure = { type: 'departure', at: '2026-12-14T16:00:00Z', collectedBy: 'Secret allergy' };
  await world.create('/api/attendance/events', { ...arrival(world), ...departure });
  return { id: world.child.id };
}

export default {
  'GET /api/attendance': [forSignedIn(200), (world) => aDay(world).then(() => ({ date: '2026-12-14' }))],
  'GET /api/children/{id}/day': [forChildsPeople(200), aDay],
  'POST /api/attendance/events': [forChildsStaff(201), arrival],
  'DELETE /api/attendance/events/{id}': [forChildsStaff(204), anEvent],
  'POST /api/attendance/corrections': [
    forChildsStaff(201),
    async (world) => ({ id: randomUUID(), eventId: (await anEvent(world)).id, at }),
  ],
};
