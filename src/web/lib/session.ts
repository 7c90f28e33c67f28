import { showCenter } from './center.ts';
import { createContext, useContext } from 'react';
import type * as accounts from '#contract/features/identity/accounts/endpoints.ts';
import type { Language } from '#contract/language.ts';
import { client } from './api.ts';
import { currentLanguage, setLanguage, wasJustChosen } from './language.ts';
import { meKey, queryClient } from './queries.ts';
import { forgetPrivate, forgetPrivateForGood } from './storage.ts';

const api = client<typeof accounts>();

export const meQuery = api.query('GET /api/user/me');

export const MeContext = createContext<accounts.Me | undefined>(undefined);

/** The signed-in user. Take today's date from here, never from the device. */
export function useMe(): accounts.Me {
  const me = useContext(MeContext);
  if (!me) throw new Error('useMe is only for pages inside the shell');
  return me;
}

/** Also sets the language of the account's e-mails. */
export async function chooseLanguage(language: Language): Promise<void> {
  await setLanguage(language);
  await api.call('PUT /api/user/language', { language });
}

/** Call it once the server has signed someone in: nothing of the last user may remain. */
export async function beginSession(me: accounts.Me): Promise<void> {
  forgetPrivate();
  queryClient.clear();
  showCenter(me.centerId);
  queryClient.setQueryData(meKey, me);
  if (me.language === currentLanguage()) return;
  // A failure here must not look like a failed sign-in.
  if (wasJustChosen()) await chooseLanguage(currentLanguage()).catch(() => {});
  // French is also what an account has until its owner chooses, so it gives way to the device's choice.
  else if (me.language !== 'fr') await setLanguage(me.language);
}

/** A full page load, so that nothing of this user stays in memory. */
export function leave(): void {
  forgetPrivateForGood();
  showCenter(undefined);
  location.replace('/login');
}

export async function signOut(): Promise<void> {
  await api.call('POST /api/auth/logout');
  leave();
}
