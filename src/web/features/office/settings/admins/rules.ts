import type { User } from '#contract/features/office/admins/endpoints.ts';

/** Whether the centre would still have an admin who can sign in without this account. */
export function hasSuccessor(users: User[], accountId: string): boolean {
  return users.some(({ id, isAdmin, signIn }) => id !== accountId && isAdmin && signIn === 'active');
}

/** An account, as the invitation dialog takes it. */
export const asMember = (user: User) => ({ ...user, userId: user.id });
