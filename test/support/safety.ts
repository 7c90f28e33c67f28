import { succeeded } from './client.ts';
import { formWith, samplePdf } from './files.ts';

/** Zoé, her nanny, and two parents who must learn nothing of each other. */
export async function separatedFamily(given) {
  const admin = await given.admin();
  const nanny = await given.nanny();
  const mother = await given.parent({ phone: '06 39 98 11 11' });
  const father = await given.parent({ name: "Moussa N'Diaye", phone: '06 39 98 22 22' });
  const guardians = [{ parentId: mother.id }, { parentId: father.id }];
  const child = await given.child({ allergies: 'Arachide', nannyIds: [nanny.id], guardians });
  const path = `/api/children/${child.id}`;
  const changeFather = (link) =>
    succeeded(admin.put(path, { guardians: [guardians[0], { ...guardians[1], ...link }] }));
  return { admin, nanny, mother, father, child, path, changeFather };
}

export const syrup = { medicine: 'Amoxicilline', dose: '5 ml', from: '2026-12-14', until: '2026-12-18' };

export async function prescribe(parent, path, terms) {
  await succeeded(parent.post(`${path}/prescription`, formWith('prescription', samplePdf)));
  return succeeded(parent.post(`${path}/treatments`, { ...syrup, ...terms }));
}
