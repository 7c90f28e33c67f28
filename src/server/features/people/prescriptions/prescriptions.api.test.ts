import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { sql } from 'drizzle-orm';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { formWith, pdfOfSize, samplePdf, samplePng, storedFiles } from '#test/support/files.ts';
import { textOfPdf } from '#test/support/pdf.ts';

const megabyte = 2 ** 20;
const file = (content, options) => formWith('prescription', content, options);

async function story(given, server) {
  const [admin, parent] = [await given.admin(), await given.parent()];
  const child = await given.child({ parentId: parent.id });
  const path = `/api/children/${child.id}/prescription`;
  return { admin, parent, child, path, stored: () => storedFiles(server, admin.centerId) };
}

/** An upload that the test sends piece by piece. */
function startUpload(server, client, path, headers) {
  const upload = request(server.url + path, {
    method: 'POST',
    headers: { cookie: client.cookie, 'content-type': 'multipart/form-data; boundary=edge', ...headers },
  });
  const answer = new Promise((resolve) => upload.on('response', resolve).on('error', resolve));
  upload.write('--edge\r\nContent-Disposition: form-data; name="prescription"; filename="a.pdf"\r\n\r\n');
  return { upload, answer, finish: () => upload.end('\r\n--edge--\r\n') };
}

test('a parent adds, replaces and deletes a prescription, and no old file stays', async ({
  given,
  server,
}) => {
  const { parent, child, path, stored } = await story(given, server);
  expect(await parent.read(path)).toEqual({ url: null });

  const first = await succeeded(parent.post(path, file(samplePdf)));
  expect(first).toMatchObject({ type: 'application/pdf', size: samplePdf.length });
  const shown = await parent.get(first.url);
  expect(shown.bytes).toEqual(samplePdf);
  expect(Object.fromEntries(shown.headers)).toMatchObject({
    'content-type': 'application/pdf',
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
    'content-disposition': expect.stringContaining('inline; filename="Ordonnance Zoe Lefevre.pdf"'),
  });

  const second = await succeeded(parent.post(path, file(samplePng, { name: 'a.html', type: 'text/html' })));
  expect(second.url).not.toBe(first.url);
  expect((await parent.get(second.url)).headers.get('content-type')).toBe('image/png');
  expect((await parent.read(`/api/children/${child.id}`)).prescriptionUrl).toBe(second.url);
  expect(await stored()).toHaveLength(1);

  await succeeded(parent.delete(path));
  expect(await parent.get(second.url)).toMatchObject({
    status: 404,
    body: { error: 'Aucune ordonnance disponible' },
  });
  expect(await stored()).toEqual([]);
});

test('each read is checked and recorded', async ({ given, server }) => {
  const { admin, parent, child, path } = await story(given, server);
  const { url } = await succeeded(parent.post(path, file(samplePdf)));
  const statusWhen = async (link) => {
    await succeeded(
      admin.put(`/api/children/${child.id}`, { guardians: [{ parentId: parent.id, ...link }] }),
    );
    return (await parent.get(url)).status;
  };

  expect(await statusWhen({ authority: false })).toBe(404);
  expect(await statusWhen({ authority: true, suspended: true })).toBe(404);
  expect(await statusWhen({ suspended: false })).toBe(200);
  expect(
    await server.query(
      admin.centerId,
      sql`select account_id, subject_id from audit_events where action = 'prescription.read'`,
    ),
  ).toEqual([{ account_id: parent.userId, subject_id: child.id }]);
});

test('a part of the file can be read', async ({ given, server }) => {
  const { parent, path } = await story(given, server);
  const { url } = await succeeded(parent.post(path, file(samplePdf)));
  const { status, headers, bytes } = await parent.get(url, { range: 'bytes=1-3' });
  expect([status, headers.get('content-range'), String(bytes)]).toEqual([
    206,
    `bytes 1-3/${samplePdf.length}`,
    'PDF',
  ]);
});

test('a refused upload names its cause, keeps the old prescription and leaves nothing', async ({
  given,
  server,
}) => {
  const { parent, path, stored } = await story(given, server);
  const { url } = await succeeded(parent.post(path, file(samplePdf)));
  const before = await stored();
  const svg = '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>';
  const cutShort =
    '--b\r\nContent-Disposition: form-data; name="prescription"; filename="a"\r\n\r\n%PDF-1.4 and';

  for (const [body, status, code, type] of [
    [file(svg, { name: 'a.png', type: 'image/png' }), 415, 'wrong_file_type'],
    [file('<html>'.repeat(500_000)), 415, 'wrong_file_type'],
    [file(''), 400, 'file_empty'],
    [formWith('other', samplePdf), 400, 'file_missing'],
    [new FormData(), 400, 'file_missing'],
    [{ prescription: 'a.pdf' }, 415, 'wrong_type'],
    ['%PDF-1.4', 415, 'wrong_type', 'application/pdf'],
    ['no boundary', 400, 'upload_broken', 'multipart/form-data'],
    [cutShort, 400, 'upload_broken', 'multipart/form-data; boundary=b'],
    [file(pdfOfSize(20 * megabyte + 1)), 413, 'file_too_large'],
  ]) {
    const answer = await parent.post(path, body, type && { 'content-type': type });
    expect([answer.status, answer.body.code]).toEqual([status, code]);
  }
  expect(await stored()).toEqual(before);
  expect((await parent.get(url)).bytes).toEqual(samplePdf);
});

test('20 MB is taken, and more is refused before it has all been sent', async ({ given, server }) => {
  const { parent, path, stored } = await story(given, server);
  for (const [headers, sent] of [
    [{ 'content-length': 500 * megabyte }, 1000],
    [{}, 21 * megabyte],
  ]) {
    const { upload, answer } = startUpload(server, parent, path, headers);
    upload.write(pdfOfSize(sent));
    const response = await answer;
    expect([response.statusCode, (await json(response)).error]).toEqual([
      413,
      expect.stringMatching(/20\sMo/),
    ]);
    upload.destroy();
  }
  expect(await stored()).toEqual([]);
  expect((await parent.post(path, file(pdfOfSize(20 * megabyte)))).body.size).toBe(20 * megabyte);
});

test('an upload that is cut off, or whose child is archived meanwhile, leaves nothing', async ({
  given,
  server,
}) => {
  const { admin, parent, child, path, stored } = await story(given, server);
  async function halfSent() {
    const started = startUpload(server, parent, path);
    started.upload.write(pdfOfSize(100_000));
    await expect.poll(stored, { timeout: 10_000 }).toHaveLength(1);
    return started;
  }

  (await halfSent()).upload.destroy();
  await expect.poll(stored, { timeout: 10_000 }).toEqual([]);

  const { answer, finish } = await halfSent();
  await succeeded(admin.delete(`/api/children/${child.id}`));
  finish();
  expect((await answer).resume().statusCode).toBe(404);
  expect(await stored()).toEqual([]);
});

test('uploads side by side leave one file', async ({ given, server }) => {
  const { parent, path, stored } = await story(given, server);
  await Promise.all(
    [samplePdf, samplePng, samplePdf].map((content) => succeeded(parent.post(path, file(content)))),
  );
  expect(await stored()).toHaveLength(1);
});

test('other routes still take only JSON', async ({ given }) => {
  expect((await (await given.admin()).post('/api/children', file(samplePdf))).status).toBe(415);
});

test('the demo has a sample that says what it is, and takes small files only', async ({ given, server }) => {
  server.set({ DEMO: 'on' });
  const parent = given.visitor();
  await succeeded(parent.post('/api/demo/enter', { role: 'parent' }));
  await server.finishJobs();

  const child = (await parent.read('/api/children')).find(({ prescriptionUrl }) => prescriptionUrl);
  expect(await textOfPdf((await parent.get(child.prescriptionUrl)).bytes)).toContain('Document fictif');
  const refused = await parent.post(`/api/children/${child.id}/prescription`, file(pdfOfSize(3 * megabyte)));
  expect([refused.status, refused.body.error]).toEqual([413, expect.stringMatching(/2\sMo dans la démo/)]);
});
