import { succeeded } from './client.ts';
import { password, uniqueEmail } from './given.ts';

/** An admin who has not yet chosen a password, and the token of an invitation link that `by` copied. */
export async function invitedAdmin(by, name = 'Marc Aubert') {
  const account = await succeeded(by.post('/api/admins', { name, email: uniqueEmail('marc') }));
  return { ...account, token: await invitationToken(by, account.id) };
}

export async function invitationToken(by, accountId) {
  const { url } = await succeeded(by.post(`/api/users/${accountId}/invitation`, {}));
  return new URL(url).searchParams.get('token');
}

/** One more admin of the centre, signed in. */
export async function secondAdmin(given) {
  const { token, ...account } = await invitedAdmin(await given.admin());
  await succeeded(given.visitor().post('/api/auth/accept-invite', { token, password }));
  return Object.assign(await given.signIn(account.email), account);
}
