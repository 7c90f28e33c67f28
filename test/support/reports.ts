import { succeeded } from './client.ts';

/** Zoé, her nanny and her mother, and `file(fields, author)`, which files a report about her. */
export async function givenFamily(given, { date = '2026-12-15', ...childFields } = {}) {
  const admin = await given.admin();
  const nanny = await given.nanny({ role: 'Nounou_Senior' });
  const parent = await given.parent();
  const child = await given.child({ parentId: parent.id, nannyIds: [nanny.id], ...childFields });
  const content = { childId: child.id, nannyId: nanny.id, date, time: '00:00', summary: 'Genou égratigné' };
  const file = (fields, author = nanny) => succeeded(author.post('/api/reports', { ...content, ...fields }));
  return { admin, nanny, parent, child, content, file };
}
