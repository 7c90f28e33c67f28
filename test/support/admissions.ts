import { uniqueEmail, weekOf } from './given.ts';
import { succeeded } from './client.ts';

export const schoolYear = { from: '2027-09-01', until: '2028-08-31' };

export const wishOf = (fields) => ({
  childName: 'Iris Fabre',
  birthDate: '2026-10-01',
  ...schoolYear,
  weeks: [weekOf([1, 2], '08:00', '18:00')],
  ...fields,
});

export const addRequest = (admin, fields) => succeeded(admin.post('/api/applications', wishOf(fields)));

export const formOf = (fields) => ({
  guardians: [{ name: 'Camille Fabre', email: uniqueEmail('camille') }],
  children: [wishOf()],
  ...fields,
});

/** Opens the form, and fills it in as a visitor. `read` and `answer` go through the private link. */
export async function apply(given, fields) {
  const admin = await given.admin();
  await succeeded(admin.put('/api/admissions/settings', { isOpen: true }));
  const visitor = given.visitor();
  const form = formOf(fields);
  const { token } = await succeeded(visitor.post(`/api/apply/${admin.centerId}`, form));
  const read = () => succeeded(visitor.post('/api/application/read', { token }));
  const ids = (await read()).children.map(({ id }) => id);
  const answer = async (word, id = ids[0]) =>
    visitor.post('/api/application/answer', { token, id, answer: word, version: (await read()).version });
  return { token, form, ids, id: ids[0], email: form.guardians[0].email, visitor, read, answer };
}
