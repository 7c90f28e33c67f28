import { forChildsStaff, forOwnAdmin } from '../statuses.ts';

const makers = {
  '/api/children': ({ newChild }) => newChild(),
  '/api/nannies': ({ create }) => create('/api/nannies', { name: 'Leaving' }),
  '/api/parent': ({ create }) => create('/api/parent', { name: 'Leaving' }),
};

const active = (path) => async (world) => ({ id: (await makers[path](world)).id });

const archived = (path) => async (world) => {
  const { id } = await makers[path](world);
  await world.admin.delete(`${path}/${id}`);
  return { id };
};

export default {
  'DELETE /api/children/{id}': [forChildsStaff(204), active('/api/children')],
  'DELETE /api/nannies/{id}': [forOwnAdmin(204), active('/api/nannies')],
  'DELETE /api/parent/{id}': [forOwnAdmin(204), active('/api/parent')],
  'POST /api/children/{id}/restore': [forOwnAdmin(204), archived('/api/children')],
  'POST /api/nannies/{id}/restore': [forOwnAdmin(204), archived('/api/nannies')],
  'POST /api/parent/{id}/restore': [forOwnAdmin(204), archived('/api/parent')],
};
