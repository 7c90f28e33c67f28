import { useQuery } from '@tanstack/react-query';
import type * as accounts from '#contract/features/identity/accounts/endpoints.ts';
import type * as admins from '#contract/features/office/admins/endpoints.ts';
import { client } from '#web/lib/api.ts';
import { useMe } from '#web/lib/session.ts';

export const api = client<typeof accounts & typeof admins>();

/** A record that may come with a way to sign in. */
export interface Member {
  id: string;
  name: string;
  email: string | null;
  userId?: string | null;
  signIn?: accounts.SignInState;
  failedMail?: { subject: string };
}

/** The centre's accounts, which only an admin is told. */
export function useAccounts() {
  return useQuery({ ...api.query('GET /api/users'), enabled: useMe().managesPeople }).data ?? [];
}

/** False until the site is known to have a mail server, so that nothing is wrongly said to be sent. */
export function useSendsMail(): boolean {
  return useQuery(api.query('GET /api/auth/options')).data?.mail ?? false;
}
