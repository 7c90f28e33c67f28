import { succeeded } from './client.ts';
import { password, uniqueEmail } from './given.ts';

/** An admin who has not yet chosen a password, and the token of an invitation link that `by` copied. */
export async function invitedAdmin(by, name = 'Marc Aubert', role = 'admin') {
  const account = await succeeded(by.post('/api/admins', { name, email: uniqueEmail('marc'), role }));
  return { ...account, token: await invitationToken(by, account.id) };
}

export async function invitationToken(by, accountId) {
  const { url } = await succeeded(by.post(`/api/users/${accountId}/invitation`, {}));
  return new URL(url).searchParams.get('token');
}

/** One more admin of the centre, signed in. */
export async function secondAdmin(given, role) {
  const { token, ...account } = await invitedAdmin(await given.admin(), undefined, role);
  await succeeded(given.visitor().post('/api/auth/accept-invite', { token, password }));
  return Object.assign(await given.signIn(account.email), account);
}

export const treasurer = (given) => secondAdmin(given, 'finance');

/** Someone who has a login elsewhere, as a parent of this centre, signed in to it on a new device. */
export async function joinedAsParent(given, { email }) {
  const admin = await given.admin();
  const record = await succeeded(admin.post('/api/parent', { name: 'Nadia Perrin', email }));
  const token = await invitationToken(admin, record.userId);
  await succeeded(given.visitor().post('/api/auth/accept-invite', { token, password }));
  return Object.assign(await given.signIn(email), record, { centerId: admin.centerId });
}
