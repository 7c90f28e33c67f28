import { succeeded } from './client.ts';

/** A device that an admin has paired. */
export async function pairedTablet(given) {
  const { id, code } = await succeeded((await given.admin()).post('/api/door-devices', { name: 'Entrée' }));
  const tablet = given.visitor();
  await succeeded(tablet.post('/api/door/pair', { code }));
  return Object.assign(tablet, { id });
}

export const codeFor = async (giver, { id }) => (await succeeded(giver.post(`/api/door-codes/${id}`))).code;
