import { succeeded } from './client.ts';
import { samplePng } from './files.ts';

/** A multipart body with `count` pictures. A list is sent as a page sends it, under `name[]`. */
export function pictures(count, fields = {}) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (Array.isArray(value)) for (const item of value) form.append(`${name}[]`, item);
    else form.append(name, value);
  }
  for (let index = 0; index < count; index++) form.append('images', new Blob([samplePng]), `${index}.png`);
  return form;
}

export const tagging = (...children) => ({ taggedChildIds: children.map(({ id }) => id) });

export const publish = (author, body = { text: 'Bonjour' }) => succeeded(author.post('/api/feed', body));

export const answerConsent = (parent, child, consent) =>
  succeeded(parent.post(`/api/children/${child.id}/photo-consent`, { consent }));

/** Two families who have both said yes, and the nanny of both children. */
export async function twoFamilies(given) {
  const admin = await given.admin();
  const nanny = await given.nanny();
  const anais = await given.parent();
  const sofia = await given.parent({ name: 'Sofia Benali' });
  const zoe = await given.child({ parentId: anais.id, nannyIds: [nanny.id] });
  const ilyes = await given.child({ name: 'Ilyès Benali', parentId: sofia.id, nannyIds: [nanny.id] });
  await answerConsent(anais, zoe, true);
  await answerConsent(sofia, ilyes, true);
  return { admin, nanny, anais, sofia, zoe, ilyes };
}
