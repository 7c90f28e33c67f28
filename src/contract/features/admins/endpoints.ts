import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { SignInState } from '#contract/features/accounts/endpoints.ts';

export const User = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  isAdmin: z.boolean(),
  isSuperAdmin: z.boolean(),
  nannyId: z.string().nullable(),
  parentId: z.string().nullable(),
  signIn: SignInState,
});
export type User = z.output<typeof User>;

export const listUsers = endpoint('GET /api/users', {
  summary: 'The centre’s accounts that hold a role, by name',
  answer: z.array(User),
});
