import { sql } from 'drizzle-orm';

export const samplePdf = Buffer.from(
  '%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n',
);

/** One pixel. */
export const samplePng = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

export const pdfOfSize = (bytes) => Buffer.concat([samplePdf], bytes);

export function formWith(field, content, { name = 'scan.pdf', type = 'application/pdf' } = {}) {
  const form = new FormData();
  form.set(field, new Blob([content], { type }), name);
  return form;
}

export async function uploadParts(server, centerId) {
  return (await server.query(centerId, sql`select unnest(parts) as id from uploads`)).map(({ id }) => id);
}

/** The ids of what the store holds for a centre, once the jobs are done, the parts of open uploads apart. */
export async function storedFiles(server, centerId) {
  await server.finishJobs();
  const ids = [];
  for await (const { id } of server.services.storage.list(centerId)) ids.push(id);
  const parts = await uploadParts(server, centerId);
  return ids.filter((id) => !parts.includes(id));
}
