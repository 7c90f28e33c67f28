import { sql } from 'drizzle-orm';
import { describe, onTestFinished, vi } from 'vitest';
import { day } from '#server/platform/clock.ts';
import { secondAdmin } from '#test/support/admins.ts';
import { expect, runSchedule, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { answerConsent, pictures, publish, tagging, twoFamilies } from '#test/support/feed.ts';
import { samplePng, storedFiles } from '#test/support/files.ts';
import { samples, uploaded } from '#test/support/media.ts';

const noChild = { noChild: true };

/** Reads a zip of uncompressed files through its central directory. */
function unzip(zip) {
  const end = zip.length - 22;
  let at = zip.readUInt32LE(end + 16);
  return Array.from({ length: zip.readUInt16LE(end + 10) }, () => {
    const nameLength = zip.readUInt16LE(at + 28);
    const extraLength = zip.readUInt16LE(at + 30);
    const header = zip.readUInt32LE(at + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const name = zip.toString('utf8', at + 46, at + 46 + nameLength);
    const content = zip.subarray(start, start + zip.readUInt32LE(at + 20));
    at += 46 + nameLength + extraLength;
    return { name, content };
  });
}

test('a picture is served whole or in part, with its size known beforehand', async ({ given }) => {
  const admin = await given.admin();
  const [media] = (await publish(admin, pictures(1, noChild))).medias;
  expect(media).toMatchObject({ kind: 'image', width: 1, height: 1 });

  const whole = await admin.get(media.url);
  const part = await admin.get(media.url, { range: 'bytes=2-9' });
  expect(whole.headers.get('content-type')).toBe(media.type);
  expect([part.status, part.bytes]).toEqual([206, whole.bytes.subarray(2, 10)]);
});

test.for([
  ['EROFS', "Le stockage des images n'est pas configuré sur le serveur. Contactez l'administrateur."],
  ['ENOSPC', "Échec du chargement des images. Aucun fichier n'a été sauvegardé."],
])('a store that fails with %s is named, and nothing is kept', async ([code, error], { given, server }) => {
  const admin = await given.admin();
  const { storage } = server.services;
  const write = storage.write.bind(storage);
  const spy = vi.spyOn(storage, 'write');
  onTestFinished(() => spy.mockRestore());
  spy.mockImplementationOnce(write).mockRejectedValueOnce(Object.assign(new Error(code), { code }));

  expect(await admin.post('/api/feed', pictures(1, noChild))).toMatchObject({ status: 503, body: { error } });
  expect((await admin.read('/api/feed')).posts).toEqual([]);
  await expect.poll(() => storedFiles(server, admin.centerId)).toEqual([]);
  expect(server.logLines.join()).toContain(code);
});

test('resumable uploads make a post, once, and only for their sender', async ({ given, server }) => {
  const admin = await given.admin();
  const nanny = await given.nanny();
  const first = await uploaded(server, nanny);
  const second = await uploaded(server, nanny, samples.png);
  const body = { storagePaths: [first, second, first], ...noChild };

  expect((await admin.post('/api/feed', body)).status).toBe(404);
  expect((await publish(nanny, body)).medias).toMatchObject([
    { kind: 'video', type: 'video/mp4', thumbnailUrl: null },
    { kind: 'image' },
  ]);
  expect((await nanny.post('/api/feed', body)).status).toBe(404);
});

describe('limits', () => {
  const tooMany = { status: 400, body: { error: "Trop d'images : le maximum est de 6." } };

  test('a seventh file is refused, also when two additions meet', async ({ given, server }) => {
    const admin = await given.admin();
    expect(await admin.post('/api/feed', pictures(7, noChild))).toMatchObject(tooMany);
    expect(await admin.post('/api/feed', { storagePaths: [...'abcdefg'], ...noChild })).toMatchObject(
      tooMany,
    );

    const { id } = await publish(admin, pictures(5, noChild));
    const storagePath = await uploaded(server, admin, samples.png);
    const additions = await Promise.all([
      admin.post(`/api/feed/${id}/media`, pictures(1)),
      admin.post(`/api/feed/${id}/media`, pictures(1)),
      admin.post('/api/uploads/supabase/finalize', { postId: id, storagePath }),
    ]);
    expect(additions.toSorted((a, b) => a.status - b.status)).toMatchObject([
      { status: 200 },
      tooMany,
      tooMany,
    ]);
    expect(await storedFiles(server, admin.centerId)).toHaveLength(6 * 2);
  });

  test('a post holds 1 GB, also when two additions meet', async ({ given, server }) => {
    const admin = await given.admin();
    const { id } = await publish(admin, pictures(1, noChild));
    await server.query(
      admin.centerId,
      sql`update post_media set uploaded_bytes = ${2 ** 30 - samplePng.length}`,
    );

    const additions = await Promise.all(
      [1, 1].map((count) => admin.post(`/api/feed/${id}/media`, pictures(count))),
    );
    expect(additions.toSorted((a, b) => a.status - b.status)).toMatchObject([
      { status: 200 },
      { status: 413, body: { code: 'total_too_large' } },
    ]);
  });

  test('an addition needs a file', async ({ given }) => {
    const admin = await given.admin();
    const path = `/api/feed/${(await publish(admin)).id}/media`;
    expect((await admin.post(path, pictures(0, noChild))).body.code).toBe('file_missing');
    expect((await admin.post(path, noChild)).status).toBe(415);
  });
});

describe('deleting', () => {
  test('a medium or a post takes its files with it', async ({ given, server }) => {
    const admin = await given.admin();
    const { id, medias } = await publish(admin, pictures(3, noChild));
    await succeeded(admin.delete(medias[1].url));
    expect((await admin.read(`/api/feed/${id}`)).medias).toEqual([medias[0], medias[2]]);
    expect(await storedFiles(server, admin.centerId)).toHaveLength(2 * 2);

    await succeeded(admin.delete(`/api/feed/${id}`));
    expect(await storedFiles(server, admin.centerId)).toEqual([]);
  });

  const departures = {
    'by its owner': ({ leaver }) => succeeded(leaver.delete('/api/user')),
    'with its last role': ({ admin, leaver }) => succeeded(admin.delete(`/api/admins/${leaver.id}`)),
    async '30 days after its record is archived'({ admin, leaver, server }) {
      await succeeded(admin.delete(`/api/parent/${leaver.id}`));
      server.clock.advance(30 * day);
      await runSchedule(server, 'profile.free_addresses');
      server.clock.set();
    },
  };

  test.for(Object.keys(departures))(
    'an account deleted %s leaves nothing in the feed',
    async (how, { given, server }) => {
      const admin = await given.admin();
      const leaver = await (how === 'with its last role' ? secondAdmin(given) : given.parent());
      const kept = await publish(admin);
      await publish(leaver, pictures(2, noChild));
      await succeeded(leaver.post(`/api/feed/${kept.id}/like`));
      await succeeded(leaver.post(`/api/feed/${kept.id}/comment`, { text: 'Au revoir' }));

      await departures[how]({ admin, leaver, server });
      expect((await admin.read('/api/feed')).posts).toEqual([kept]);
      expect(await storedFiles(server, admin.centerId)).toEqual([]);
    },
  );
});

describe('a child’s zip', () => {
  test('holds what the guardian may see of that child, under plain names', async ({ given, clock }) => {
    const { admin, nanny, anais, sofia, zoe, ilyes } = await twoFamilies(given);
    const path = `/api/children/${zoe.id}/photos`;
    expect((await anais.get(path)).body.code).toBe('no_photos');

    clock.set('2026-12-15T23:30:00Z');
    await succeeded(admin.put(`/api/children/${zoe.id}`, { name: '../Zoé "Z"' }));
    const { medias } = await publish(nanny, pictures(2, tagging(zoe)));
    await publish(nanny, pictures(1, tagging(zoe, ilyes)));
    await publish(nanny, pictures(1, tagging(ilyes)));

    const { bytes, headers } = await anais.get(path);
    const entries = unzip(bytes);
    expect(headers.get('content-disposition')).toContain('attachment; filename="Photos .._Zoe _Z_.zip"');
    expect(entries.map(({ name }) => name.replace(/\.\w+$/, ''))).toEqual([
      '2026-12-16-0001',
      '2026-12-16-0002',
      '2026-12-16-0003',
    ]);
    expect(entries[1].content).toEqual((await anais.get(medias[1].url)).bytes);

    await answerConsent(sofia, ilyes, false);
    expect(unzip((await anais.get(path)).bytes)).toHaveLength(2);
    expect(unzip((await admin.get(path)).bytes)).toHaveLength(3);
  });
});

test('the audit trail says whose post was acted on', async ({ given, server }) => {
  const admin = await given.admin();
  const nanny = await given.nanny();
  const { id } = await publish(nanny);
  const storagePath = await uploaded(server, admin, samples.png);
  await succeeded(admin.post('/api/uploads/supabase/finalize', { postId: id, storagePath, ...noChild }));

  expect((await admin.read('/api/audit-trail')).events[0]).toMatchObject({
    action: 'post.add_media',
    actor: { name: 'Claire Fontaine' },
    subject: { name: 'Hélène Roux' },
  });
});
