import { succeeded } from './client.ts';
import { addSection, placeIn } from './sections.ts';

export const writeTo = (person, audience, child, text = 'Bonjour', more = {}) =>
  succeeded(person.post('/api/conversations', { audience, childId: child?.id, text, ...more }));

/** A call's body with files, each `[name, bytes]`. */
export function withFiles(body, ...files) {
  const form = new FormData();
  form.append('body', JSON.stringify(body));
  for (const [name, bytes] of files) form.append('files', new Blob([bytes]), name);
  return form;
}

/** Zoé in the Bébés section, with two separated parents and the section's nanny. */
export async function twoHomes(given) {
  const admin = await given.admin();
  const nanny = await given.nanny();
  const mother = await given.parent();
  const father = await given.parent({ name: "Moussa N'Diaye" });
  const child = await given.child({
    guardians: [mother, father].map(({ id }) => ({ parentId: id, share: 50 })),
  });
  const section = await addSection(admin, 'Bébés', 10, { nannyIds: [nanny.id] });
  await placeIn(admin, child, section);
  const changeFather = (change) =>
    succeeded(
      admin.put(`/api/children/${child.id}`, {
        guardians: [
          { parentId: mother.id, share: 50 },
          { parentId: father.id, share: 50, ...change },
        ],
      }),
    );
  return { admin, nanny, mother, father, child, section, changeFather };
}
