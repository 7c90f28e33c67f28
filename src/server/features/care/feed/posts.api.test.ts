import { describe } from 'vitest';
import { expect, test } from '#test/support/api.ts';
import { createClient, succeeded } from '#test/support/client.ts';
import { pictures, publish, tagging, twoFamilies } from '#test/support/feed.ts';

const textsOf = (written) => written.map(({ text }) => text);
const say = (person, post, text) => succeeded(person.post(`/api/feed/${post.id}/comment`, { text }));
const toldTo = async (person) => (await person.read('/api/notifications')).items.map(({ body }) => body);

describe('posts', () => {
  test('the centre reads a post, and its author or an admin changes it', async ({ given }) => {
    const admin = await given.admin();
    const nanny = await given.nanny();
    const parent = await given.parent();
    const post = await publish(nanny, { text: '  <b>Sortie</b> au parc ' });
    expect(post).toMatchObject({
      text: '<b>Sortie</b> au parc',
      author: { name: 'Hélène Roux' },
      createdAt: '2026-12-15T09:00:00.000Z',
      likes: 0,
      medias: [],
      mediaHidden: false,
      editable: true,
    });
    expect(await parent.read('/api/feed')).toEqual({
      posts: [{ ...post, editable: false }],
      nextCursor: null,
    });
    expect((await (await given.anotherCenter().admin()).read('/api/feed')).posts).toEqual([]);

    expect((await admin.patch(`/api/feed/${post.id}`, { text: 'Annulée' })).body.text).toBe('Annulée');
    await succeeded(nanny.delete(`/api/feed/${post.id}`));
    expect((await parent.get(`/api/feed/${post.id}`)).status).toBe(404);
  });

  test('a post or a comment that is sent again is made, and told of, once', async ({ given }) => {
    const admin = await given.admin();
    const nanny = await given.nanny();
    const body = { postId: crypto.randomUUID(), text: 'Sortie' };
    const [post, twin] = await Promise.all([publish(nanny, body), publish(nanny, body)]);
    expect([post.id, twin]).toEqual([body.postId, post]);
    expect(await publish(nanny, { ...body, storagePaths: ['feed/used-up'] })).toEqual(post);
    expect((await admin.post('/api/feed', body)).status).toBe(409);

    const path = `/api/feed/${post.id}/comment`;
    const remark = { commentId: crypto.randomUUID(), text: 'Bravo' };
    expect(await succeeded(admin.post(path, remark))).toEqual(await succeeded(admin.post(path, remark)));
    expect((await nanny.post(path, remark)).status).toBe(409);
    expect((await admin.read('/api/feed')).posts).toMatchObject([{ commentsCount: 1 }]);
    expect([(await toldTo(admin)).length, (await toldTo(nanny)).length]).toEqual([1, 1]);
  });

  test('a post is never left with neither text nor media', async ({ given }) => {
    const admin = await given.admin();
    const empty = { status: 400, body: { error: 'Le post ne peut pas être vide' } };
    expect(await admin.post('/api/feed', { text: ' ' })).toMatchObject(empty);
    expect(await admin.post('/api/feed')).toMatchObject(empty);
    expect(await admin.patch(`/api/feed/${(await publish(admin)).id}`, { text: '\n' })).toMatchObject(empty);

    const { id, medias } = await publish(admin, pictures(2, { text: 'Deux', noChild: true }));
    await succeeded(admin.patch(`/api/feed/${id}`, { text: '' }));
    const removals = await Promise.all(medias.map(({ url }) => admin.delete(url)));
    expect(removals.toSorted((a, b) => a.status - b.status)).toMatchObject([{ status: 204 }, empty]);
    expect((await admin.read(`/api/feed/${id}`)).medias).toHaveLength(1);
  });

  test.for([
    [{ text: 'a'.repeat(10_001) }, 'text'],
    [{ text: 'a', noChild: 'perhaps' }, 'noChild'],
    [{ text: 'a', taggedChildIds: ['Zoé'] }, 'taggedChildIds.0'],
  ])('a form is validated as JSON is (%#)', async ([fields, field], { given }) => {
    const admin = await given.admin();
    const asJson = await admin.post('/api/feed', fields);
    expect(asJson).toMatchObject({ status: 400, body: { fields: { [field]: expect.any(String) } } });
    expect((await admin.post('/api/feed', pictures(0, fields))).body.fields[field]).toBe(
      asJson.body.fields[field],
    );
  });

  test('paging neither repeats nor skips a post while others come and go', async ({ given }) => {
    const admin = await given.admin();
    const numbers = Array.from({ length: 40 }, (_, index) => String(index));
    for (const text of numbers) await publish(admin, { text });

    const first = await admin.read('/api/feed');
    await publish(admin, { text: 'Late' });
    await succeeded(admin.delete(`/api/feed/${first.posts.at(-1).id}`));
    const second = await admin.read(`/api/feed?cursor=${first.nextCursor}`);

    expect(textsOf([...first.posts, ...second.posts])).toEqual(numbers.toReversed());
    expect([first.posts.length, second.nextCursor]).toEqual([20, null]);
    for (const cursor of ['x', '-1', '9'.repeat(30)])
      expect((await admin.get(`/api/feed?cursor=${cursor}`)).status).toBe(400);
  });

  test('the list takes at most 7 statements, however long it is', async ({ given, server }) => {
    const { nanny, anais, zoe, ilyes } = await twoFamilies(given);
    const counts = async () => [
      (await server.statementsOf(() => anais.read('/api/feed'))).length,
      (await server.statementsOf(() => nanny.read(`/api/feed?childId=${zoe.id}`))).length,
    ];
    const whenEmpty = await counts();
    for (let index = 0; index < 5; index++) {
      const post = await publish(nanny, pictures(1, tagging(zoe, ilyes)));
      await say(anais, post, 'Bravo');
      await succeeded(anais.post(`/api/feed/${post.id}/like`));
    }
    expect(await counts()).toEqual(whenEmpty);
    expect(Math.max(...whenEmpty)).toBeLessThanOrEqual(7);
  });
});

describe('likes and comments', () => {
  test('a like toggles, and two at once give no error', async ({ given }) => {
    const admin = await given.admin();
    const parent = await given.parent();
    const { id } = await publish(admin);
    const like = (person, body) => succeeded(person.post(`/api/feed/${id}/like`, body));

    const toggles = await Promise.all([like(parent), like(parent)]);
    expect(toggles.map(({ liked }) => liked).toSorted()).toEqual([false, true]);
    expect(await admin.read(`/api/feed/${id}/likes`)).toEqual({ users: [] });

    await Promise.all([like(parent, { liked: true }), like(parent, { liked: true })]);
    expect(await admin.read(`/api/feed/${id}`)).toMatchObject({ likes: 1, liked: false });
    expect(await like(admin)).toEqual({ liked: true, likes: 2 });
    expect(await parent.read(`/api/feed/${id}`)).toMatchObject({ likes: 2, liked: true });
    expect((await parent.read(`/api/feed/${id}/likes`)).users.map(({ name }) => name)).toEqual([
      'Anaïs Lefèvre',
      'Claire Fontaine',
    ]);
  });

  test('a post carries its last two comments, which only their author or an admin changes', async ({
    given,
  }) => {
    const nanny = await given.nanny();
    const parent = await given.parent();
    const post = await publish(nanny);
    const made = [
      await say(parent, post, 'Un'),
      await say(parent, post, ' Deux '),
      await say(parent, post, 'Trois'),
    ];
    expect(await parent.read(`/api/feed/${post.id}`)).toMatchObject({
      commentsCount: 3,
      comments: made.slice(1),
    });

    const [first, second] = made.map(({ id }) => `/api/feed/comments/${id}`);
    expect((await nanny.delete(first)).status).toBe(403);
    await succeeded(parent.delete(first));
    await succeeded(parent.patch(second, { text: '2' }));
    expect((await nanny.read(`/api/feed/${post.id}/comments`)).comments).toMatchObject([
      { text: '2', authorName: 'Anaïs Lefèvre', editable: false },
      { text: 'Trois' },
    ]);

    const empty = { status: 400, body: { error: 'Le commentaire ne peut pas être vide' } };
    expect(await parent.patch(second, { text: ' ' })).toMatchObject(empty);
    expect(await parent.post(`/api/feed/${post.id}/comment`, { text: '' })).toMatchObject(empty);
    expect((await parent.patch(second, { text: 'a'.repeat(2001) })).status).toBe(400);
  });
});

describe('who is told', () => {
  test('a post tells the rest of the centre, with none of its text and no e-mail', async ({
    given,
    mailTo,
  }) => {
    const { admin, nanny, anais, sofia } = await twoFamilies(given);
    await succeeded(admin.delete(`/api/parent/${sofia.id}`));
    const { id } = await publish(nanny, { text: 'Varicelle' });
    await succeeded(admin.post(`/api/parent/${sofia.id}/restore`));

    for (const person of [admin, anais]) {
      expect((await person.read('/api/notifications')).items).toMatchObject([
        {
          title: 'Nouvelle publication',
          body: "Hélène Roux a publié dans le fil d'actualité.",
          link: `/feed?post=${id}`,
          data: { type: 'message' },
        },
      ]);
    }
    expect([await toldTo(nanny), await toldTo(await given.signIn(sofia.email))]).toEqual([[], []]);
    expect(await mailTo(anais.email)).toEqual([]);
  });

  test('a like tells the author once, and a comment also tells earlier commenters', async ({ given }) => {
    const { admin, nanny, anais, sofia } = await twoFamilies(given);
    const post = await publish(nanny);
    const everyone = [nanny, anais, sofia, admin];
    for (const person of everyone) await succeeded(person.delete('/api/notifications'));

    for (const liked of [false, true, false, true])
      await succeeded(admin.post(`/api/feed/${post.id}/like`, { liked }));
    await succeeded(nanny.post(`/api/feed/${post.id}/like`));
    await say(anais, post, 'Bravo');
    await say(sofia, post, 'Oui');

    expect(await Promise.all(everyone.map(toldTo))).toEqual([
      [
        'Sofia Benali a commenté votre publication.',
        'Anaïs Lefèvre a commenté votre publication.',
        'Claire Fontaine a aimé votre publication.',
      ],
      ['Sofia Benali a commenté une publication après vous.'],
      [],
      [],
    ]);
  });
});

test('the demo has a feed, whose pictures its parent sees', async ({ server }) => {
  const parent = createClient(server.url);
  await succeeded(parent.post('/api/demo/enter', { role: 'parent' }));
  await server.finishJobs();

  const { posts } = await parent.read('/api/feed');
  expect(posts).toHaveLength(12);
  expect(posts.map(({ medias }) => medias.length).filter(Boolean)).toEqual([5, 1, 1, 1]);
  expect((await parent.get(posts[0].medias[0].thumbnailUrl)).status).toBe(200);
});
