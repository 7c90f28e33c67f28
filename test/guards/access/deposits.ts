import { forOwnAdmin } from '../statuses.ts';

const deposit = ({ otherGuardian }) => ({ id: otherGuardian.id, amount: 0.01, method: 'cheque' });

async function held(world) {
  const { id, ...body } = deposit(world);
  return {
    id,
    moveId: (await world.create(`/api/parent/${id}/deposit`, body)).moves.findLast(
      ({ kind }) => kind === 'received',
    ).id,
  };
}

export default {
  'GET /api/deposits': [[401, 200, 200, 403, 403, 200, 200]],
  'POST /api/parent/{id}/deposit': [forOwnAdmin(201), deposit],
  'POST /api/parent/{id}/deposit/application': [
    forOwnAdmin(201),
    async (world) => ({ id: (await held(world)).id }),
    { ownWorld: true },
  ],
  'DELETE /api/parent/{id}/deposit/{moveId}': [forOwnAdmin(204), held],
};
