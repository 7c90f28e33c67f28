import { password } from '#test/support/given.ts';
import { forAdmins, forAnyone, forOwnAdmin } from '../statuses.ts';

async function archivedNanny({ admin, create }) {
  const { id } = await create('/api/nannies', { name: 'Gone' });
  await admin.delete(`/api/nannies/${id}`);
  return { id };
}

export default {
  'GET /api/retention': [forAdmins(200)],
  'PUT /api/retention': [forAdmins(200), () => ({ years: 3 })],
  'GET /api/erasures/{id}': [forOwnAdmin(200), archivedNanny],
  'POST /api/erasures/{id}': [forOwnAdmin(204), archivedNanny],
  'POST /api/centers/deletion': [
    forAnyone(403),
    ({ parent }) => ({ email: parent.email, password, centerName: 'Les Lucioles' }),
  ],
};
