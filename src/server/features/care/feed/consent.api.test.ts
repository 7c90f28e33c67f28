import { describe } from 'vitest';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { answerConsent, pictures, publish, tagging, twoFamilies } from '#test/support/feed.ts';
import { storedFiles } from '#test/support/files.ts';
import { uploaded } from '#test/support/media.ts';

const finalize = (sender, { id }, storagePath, fields) =>
  sender.post('/api/uploads/supabase/finalize', { postId: id, storagePath, ...fields });

/** Whether someone gets a post's picture. The list, the post and both addresses must agree. */
async function sees(viewer, { id, medias: [media] }) {
  const { posts } = await viewer.read('/api/feed');
  const listed = posts.find((post) => post.id === id);
  const isShown = listed !== undefined && !listed.mediaHidden;
  const single = await viewer.get(`/api/feed/${id}`);
  expect(single.status === 404 ? undefined : single.body).toEqual(listed);
  expect(JSON.stringify(posts).includes(media.id)).toBe(isShown);
  for (const url of [media.url, media.thumbnailUrl])
    expect((await viewer.get(url)).status).toBe(isShown ? 200 : 404);
  return isShown;
}

async function whoSees(post, people) {
  const names = [];
  for (const [name, person] of Object.entries(people)) if (await sees(person, post)) names.push(name);
  return names;
}

describe('tagging', () => {
  test('a parent tags their own children, and staff any child', async ({ given }) => {
    const { admin, nanny, anais, zoe, ilyes } = await twoFamilies(given);
    const noe = await given.child({ name: 'Noé', parentId: anais.id });
    const stranger = await given.anotherCenter().child();

    expect(await anais.read('/api/feed/children')).toEqual([
      { id: noe.id, name: 'Noé', allowed: false, isOwn: true, isFilter: true },
      { id: zoe.id, name: zoe.name, allowed: true, isOwn: true, isFilter: true },
    ]);
    expect(await nanny.read('/api/feed/children')).toMatchObject([
      { id: ilyes.id, isOwn: false },
      { id: noe.id, allowed: false, isFilter: false },
      { id: zoe.id },
    ]);

    expect((await nanny.post('/api/feed', pictures(1, tagging(noe)))).body.code).toBe(
      'photo_consent_missing',
    );
    expect(await publish(nanny, { text: 'Sans photo', ...tagging(noe) })).toMatchObject({
      taggedChildIds: [noe.id],
    });
    await succeeded(admin.delete(`/api/children/${zoe.id}`));
    for (const [author, child] of [
      [anais, ilyes],

      [admin, stranger],
      [admin, zoe],
    ]) {
      expect(await author.post('/api/feed', pictures(1, tagging(child)))).toMatchObject({
        status: 404,
        body: { code: 'not_found', fields: { taggedChildIds: expect.any(String) } },
      });
    }
  });

  test('media need tags or noChild, and not both', async ({ given, server }) => {
    const { nanny, zoe } = await twoFamilies(given);
    const bare = await publish(nanny);
    const storagePath = await uploaded(server, nanny);
    const refused = [
      await nanny.post('/api/feed', pictures(1)),
      await nanny.post('/api/feed', { storagePaths: [storagePath], noChild: false }),
      await nanny.post(`/api/feed/${bare.id}/media`, pictures(1)),
      await finalize(nanny, bare, storagePath),
    ];
    for (const { status, body } of refused)
      expect([status, body.error]).toEqual([400, 'Veuillez identifier les enfants.']);
    expect((await nanny.post('/api/feed', pictures(1, { noChild: true, ...tagging(zoe) }))).body.code).toBe(
      'tags_and_no_child',
    );
    expect((await finalize(nanny, bare, storagePath, { noChild: true })).body.medias).toHaveLength(1);
  });

  test('a later tag replaces noChild, and a later noChild leaves the tags', async ({ given }) => {
    const { nanny, zoe } = await twoFamilies(given);
    const { id, noChild } = await publish(nanny, pictures(1, { noChild: true }));
    expect(noChild).toBe(true);
    for (const fields of [tagging(zoe), { noChild: true }, tagging(zoe)]) {
      await succeeded(nanny.post(`/api/feed/${id}/media`, pictures(1, fields)));
      expect(await nanny.read(`/api/feed/${id}`)).toMatchObject({
        noChild: false,
        taggedChildren: [{ id: zoe.id }],
      });
    }
  });

  test('neither a post nor the filter tells of a child to someone who does not know them', async ({
    given,
  }) => {
    const { nanny, anais, zoe, ilyes } = await twoFamilies(given);
    const both = await publish(nanny, { text: 'Ensemble', ...tagging(zoe, ilyes) });
    await publish(nanny, { text: 'Seul', ...tagging(ilyes) });

    expect((await anais.read(`/api/feed?childId=${zoe.id}`)).posts).toMatchObject([
      { id: both.id, taggedChildren: [{ id: zoe.id, name: zoe.name }] },
    ]);
    expect(JSON.stringify(await anais.read('/api/feed'))).not.toMatch(new RegExp(`${ilyes.id}|Ilyès`));
    expect((await anais.get(`/api/feed?childId=${ilyes.id}`)).status).toBe(404);
    expect((await nanny.read(`/api/feed?childId=${ilyes.id}`)).posts).toHaveLength(2);
  });
});

describe('adding media', () => {
  test('every way in refuses a child without consent, by name, and keeps nothing', async ({
    given,
    server,
  }) => {
    const { admin, nanny, anais, zoe, ilyes } = await twoFamilies(given);
    const earlier = await publish(nanny, { text: 'Avant', ...tagging(zoe) });
    const bare = await publish(nanny);
    const storagePath = await uploaded(server, nanny);
    await answerConsent(anais, zoe, false);

    const both = tagging(zoe, ilyes);
    const refused = [
      await nanny.post('/api/feed', pictures(1, both)),
      await nanny.post('/api/feed', { storagePaths: [storagePath], ...both }),
      await nanny.post(`/api/feed/${bare.id}/media`, pictures(1, both)),
      await nanny.post(`/api/feed/${earlier.id}/media`, pictures(1, { noChild: true })),
      await finalize(nanny, bare, storagePath, both),
      await finalize(nanny, earlier, storagePath),
      await admin.post('/api/feed', pictures(1, both)),
    ];
    for (const answer of refused) {
      expect(answer).toMatchObject({
        status: 400,
        body: {
          code: 'photo_consent_missing',
          error: 'Impossible de publier: autorisation photo manquante pour Zoé Lefèvre.',
          children: [{ id: zoe.id, name: 'Zoé Lefèvre' }],
        },
      });
    }
    expect(await storedFiles(server, admin.centerId)).toEqual([]);
    expect((await admin.read('/api/feed')).posts).toMatchObject([{ taggedChildren: [] }, { id: earlier.id }]);
  });

  test('the refusal does not name a child whom the author does not know', async ({ given }) => {
    const { admin, anais, sofia, ilyes } = await twoFamilies(given);
    const path = `/api/feed/${(await publish(anais)).id}/media`;
    await succeeded(admin.post(path, pictures(1, tagging(ilyes))));
    await answerConsent(sofia, ilyes, false);

    expect((await anais.post(path, pictures(1))).body).toMatchObject({
      error: 'Le consentement photo est manquant pour un ou plusieurs enfants identifiés.',
      children: [],
    });
  });
});

describe('reading media', () => {
  test('a withdrawal hides a photo from all but admins and that family, until consent is back', async ({
    given,
  }) => {
    const { zoe, ilyes, ...people } = await twoFamilies(given);
    const post = await publish(people.nanny, pictures(1, tagging(zoe, ilyes)));
    expect(await whoSees(post, people)).toEqual(['admin', 'nanny', 'anais', 'sofia']);

    await answerConsent(people.anais, zoe, false);
    expect(await whoSees(post, people)).toEqual(['admin', 'anais']);
    await answerConsent(people.sofia, ilyes, false);
    expect(await whoSees(post, people)).toEqual(['admin']);
    await answerConsent(people.anais, zoe, true);
    expect(await whoSees(post, people)).toEqual(['admin', 'sofia']);
  });

  test('a child is the own of a guardian without authority, but not of a suspended one', async ({
    given,
  }) => {
    const { admin, nanny, anais, sofia, zoe } = await twoFamilies(given);
    const post = await publish(nanny, pictures(1, tagging(zoe)));
    const link = (fields) =>
      succeeded(
        admin.put(`/api/children/${zoe.id}`, {
          guardians: [{ parentId: anais.id }, { parentId: sofia.id, ...fields }],
        }),
      );
    await answerConsent(anais, zoe, false);

    await link({ authority: false });
    expect(await sees(sofia, post)).toBe(true);
    await link({ authority: false, suspended: true });
    expect(await sees(sofia, post)).toBe(false);
    for (const path of [`/api/children/${zoe.id}/photos`, `/api/feed?childId=${zoe.id}`])
      expect((await sofia.get(path)).status).toBe(404);
  });

  test('a new guardian who has not answered hides the photo too', async ({ given }) => {
    const { admin, nanny, anais, sofia, zoe } = await twoFamilies(given);
    const post = await publish(nanny, pictures(1, tagging(zoe)));
    await succeeded(
      admin.put(`/api/children/${zoe.id}`, { guardians: [{ parentId: anais.id }, { name: 'Moussa' }] }),
    );
    expect(await sees(sofia, post)).toBe(false);
  });

  test('a consent outlasts the child’s stay, until the family withdraws it', async ({ given }) => {
    const { zoe, ilyes, ...people } = await twoFamilies(given);
    const { admin, nanny, anais, sofia } = people;
    const post = await publish(nanny, pictures(1, tagging(zoe, ilyes)));
    await succeeded(admin.delete(`/api/children/${zoe.id}`));
    expect(await whoSees(post, people)).toEqual(['admin', 'nanny', 'anais', 'sofia']);
    expect((await anais.get(`/api/children/${zoe.id}/photos`)).status).toBe(200);
    expect(await anais.read('/api/parent/former-children')).toEqual([
      { id: zoe.id, name: zoe.name, consent: true },
    ]);

    await answerConsent(anais, zoe, false);
    expect(await whoSees(post, people)).toEqual(['admin', 'anais']);
    await answerConsent(anais, zoe, true);
    await succeeded(admin.delete(`/api/parent/${anais.id}`));
    expect(await sees(sofia, post)).toBe(true);
  });

  test('a guardian suspended from their only child has no feed, and barring one suspends them', async ({
    given,
  }) => {
    const { admin, nanny, anais, sofia, zoe, ilyes } = await twoFamilies(given);
    const ofZoe = await publish(nanny, pictures(1, tagging(zoe)));
    const ofIlyes = await publish(nanny, pictures(1, tagging(ilyes)));
    await succeeded(admin.post(`/api/children/${ilyes.id}/barred`, { name: sofia.name, suspendedIds: [] }));
    await succeeded(admin.post(`/api/children/${zoe.id}/barred`, { name: 'LEFEVRE anais' }));

    expect([await sees(anais, ofZoe), await sees(anais, ofIlyes), await sees(sofia, ofIlyes)]).toEqual([
      false,
      false,
      true,
    ]);
    expect((await anais.get(`/api/children/${zoe.id}`)).status).toBe(404);
  });

  test.for([
    ['whose child has left', (admin, path) => admin.delete(path)],
    [
      'who was taken off the child',
      (admin, path) => admin.put(path, { guardians: [{ name: 'Awa Traoré' }] }),
    ],
  ])('a parent %s gets nothing new', async ([, leave], { given, clock }) => {
    const { admin, nanny, anais, zoe, ilyes } = await twoFamilies(given);
    const earlier = await publish(nanny, pictures(1, tagging(ilyes)));
    clock.advance(1000);
    await succeeded(leave(admin, `/api/children/${zoe.id}`));
    await succeeded(anais.delete('/api/notifications'));

    const later = await publish(nanny, pictures(1, tagging(ilyes)));
    const { medias } = await succeeded(nanny.post(`/api/feed/${earlier.id}/media`, pictures(1)));
    expect(await anais.read('/api/feed')).toMatchObject({
      hasEnded: true,
      posts: [{ id: earlier.id, medias: earlier.medias }],
    });
    for (const path of [
      `/api/feed/${later.id}`,
      `/api/feed/${later.id}/comments`,
      later.medias[0].url,
      medias[1].url,
    ])
      expect((await anais.get(path)).status, path).toBe(404);
    expect((await anais.post(`/api/feed/${later.id}/like`)).status).toBe(404);
    expect((await anais.post('/api/feed', { text: 'Coucou' })).body.code).toBe('feed_ended');
    expect((await anais.read('/api/notifications')).items).toEqual([]);
  });

  test('tags can be corrected, but only an admin removes one that hides the files', async ({ given }) => {
    const { admin, nanny, anais, sofia, zoe, ilyes } = await twoFamilies(given);
    const post = await publish(nanny, pictures(1, tagging(ilyes)));
    const retag = (who, fields) => who.patch(`/api/feed/${post.id}`, fields);
    await answerConsent(anais, zoe, false);

    expect((await retag(nanny, tagging(zoe))).body).toMatchObject({
      taggedChildIds: [zoe.id],
      mediaHidden: true,
    });
    expect(await sees(sofia, post)).toBe(false);
    expect((await retag(nanny, tagging(ilyes))).body.code).toBe('tag_protects');
    expect((await retag(admin, tagging())).body.code).toBe('children_not_identified');
    expect((await retag(admin, { noChild: true })).body).toMatchObject({ taggedChildIds: [], noChild: true });
    expect(await sees(sofia, post)).toBe(true);
  });

  test('a hidden photo cannot be reached through another post', async ({ given }) => {
    const { nanny, anais, sofia, zoe } = await twoFamilies(given);
    const { medias } = await publish(nanny, pictures(1, tagging(zoe)));
    await answerConsent(anais, zoe, false);
    const path = `/api/feed/${(await publish(sofia)).id}/media/${medias[0].id}`;
    expect([(await sofia.get(path)).status, (await sofia.delete(path)).status]).toEqual([404, 404]);
  });

  test('a browser’s copy is checked on each use', async ({ given }) => {
    const { nanny, anais, sofia, zoe } = await twoFamilies(given);
    const [{ url }] = (await publish(nanny, pictures(1, tagging(zoe)))).medias;
    const { headers } = await sofia.get(url);
    const again = () => sofia.get(url, { 'if-none-match': headers.get('etag') });

    expect(headers.get('cache-control')).toBe('private, no-cache');
    expect((await again()).status).toBe(304);
    await answerConsent(anais, zoe, false);
    expect((await again()).status).toBe(404);
  });
});
