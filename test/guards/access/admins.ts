import { invitedAdmin } from '#test/support/admins.ts';
import { uniqueEmail } from '#test/support/given.ts';
import { forAdmins, forOwnAdmin } from '../statuses.ts';

const newAdmin = async ({ admin }) => ({ id: (await invitedAdmin(admin)).id });

export default {
  'GET /api/users': [forAdmins(200)],
  'POST /api/admins': [forAdmins(201), () => ({ name: 'New Admin', email: uniqueEmail() })],
  'PUT /api/admins/{id}': [
    forOwnAdmin(200),
    async ({ create }) => ({
      id: (await create('/api/parent', { name: 'New', email: uniqueEmail() })).userId,
    }),
  ],
  'DELETE /api/admins/{id}': [forOwnAdmin(204), newAdmin],
};
