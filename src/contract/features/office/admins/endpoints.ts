import { managerRoles } from '#contract/rights.ts';
import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { SignInState } from '#contract/features/identity/accounts/endpoints.ts';
import { Email, Name } from '#contract/fields.ts';

export const User = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  isAdmin: z.boolean(),
  isSuperAdmin: z.boolean(),
  isFinance: z.boolean(),
  nannyId: z.string().nullable(),
  parentId: z.string().nullable(),
  signIn: SignInState,
});
export type User = z.output<typeof User>;

const role = z
  .enum(managerRoles)
  .default('admin')
  .describe('`finance` keeps the accounts, and sees nothing of the children’s care');

export const listUsers = endpoint('GET /api/users', {
  summary: 'The centre’s accounts that hold a role, by name',
  answer: z.array(User),
});

export const inviteAdmin = endpoint('POST /api/admins', {
  summary: 'Make an admin’s account, and e-mail its invitation',
  body: z.object({ name: Name, email: Email, role }),
  answer: User,
  status: 201,
});

export const promoteAdmin = endpoint('PUT /api/admins/{id}', {
  summary: 'Give the admin or the finance role to an account of the centre',
  body: z.object({ role }),
  answer: User,
});

export const removeAdmin = endpoint('DELETE /api/admins/{id}', {
  summary: 'Take the admin or the finance role away. An account left with no role is deleted',
});
