import { sql } from 'drizzle-orm';
import { minute } from '#server/platform/clock.ts';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';

/** Reviews belong to no centre, so each story clears those of the last. */
async function superAdmin({ given, server }) {
  const admin = await given.anotherCenter().admin();
  await server.query(admin.centerId, sql`update accounts set is_super_admin = true`);
  await server.query(admin.centerId, sql`delete from reviews`);
  return admin;
}

test('a visitor’s review waits, is announced, published, withdrawn and deleted', async ({
  given,
  server,
  mailTo,
}) => {
  const [moderator, admin, visitor] = [
    await superAdmin({ given, server }),
    await given.admin(),
    given.visitor(),
  ];
  const sent = { authorName: ' ', content: 'Voir spam.example', centerId: admin.centerId, approved: true };
  const { status, body: review } = await admin.post('/api/reviews', sent);
  expect([status, review]).toMatchObject([201, { authorName: null, rating: 5, approved: false }]);
  expect(await visitor.read('/api/reviews')).toEqual([]);
  expect(await visitor.read('/api/reviews/summary')).toEqual({
    count: 0,
    average: null,
    satisfiedPercent: null,
  });
  expect(await moderator.read('/api/reviews/pending-count')).toMatchObject({ pending: 1 });

  expect((await moderator.read('/api/notifications')).items).toMatchObject([
    { title: expect.stringContaining('avis'), link: '/admin/reviews?status=pending' },
  ]);
  expect((await admin.read('/api/notifications')).items).toEqual([]);
  const mails = await mailTo(moderator.email);
  expect(mails).toHaveLength(1);
  expect(JSON.stringify(mails)).not.toContain('spam.example');

  const path = `/api/reviews/${review.id}`;
  const published = { ...review, approved: true };
  expect((await moderator.patch(path, { approved: true })).body).toEqual({ review: published });
  expect(await visitor.read('/api/reviews')).toEqual([published]);
  await succeeded(moderator.patch(path, { approved: false }));
  expect(await visitor.read('/api/reviews')).toEqual([]);
  expect((await moderator.delete(path)).status).toBe(204);
  expect((await moderator.delete(path)).status).toBe(404);
  expect((await moderator.patch(path, { approved: true })).status).toBe(404);
});

test('the summary covers every published review, and the lists come by pages', async ({
  given,
  server,
  clock,
}) => {
  const [moderator, visitor] = [await superAdmin({ given, server }), given.visitor()];
  for (const [index, rating] of [1, 2, 3, 5, 5, 5, 4, 4, 5, 5, 5].entries()) {
    clock.advance(minute);
    const review = await succeeded(moderator.post('/api/reviews', { content: `${index}`, rating }));
    expect(review.approved).toBe(true);
  }
  expect((await moderator.read('/api/notifications')).items).toEqual([]);
  const { checkedAt } = await moderator.read('/api/reviews/admin');
  clock.advance(minute);
  await succeeded(visitor.post('/api/reviews', { content: 'waiting', rating: 1 }));

  expect(await visitor.read('/api/reviews/summary')).toEqual({ count: 11, average: 4, satisfiedPercent: 73 });
  const contents = (reviews) => reviews.map(({ content }) => content).join(' ');
  expect(contents(await visitor.read('/api/reviews'))).toBe('10 9 8 7 6 5');
  expect(contents(await visitor.read('/api/reviews?limit=2'))).toBe('10 9');

  async function listed(query) {
    const { reviews, totalCount, page } = await moderator.read(`/api/reviews/admin?${query}`);
    return [contents(reviews), totalCount, page];
  }
  expect(await listed('status=all&limit=10&page=2')).toEqual(['1 0', 12, 2]);
  expect(await listed('status=approved&page=9')).toEqual(['0', 11, 2]);
  expect(await listed('status=pending')).toEqual(['waiting', 1, 1]);

  const fresh = await moderator.read(`/api/reviews/pending-count?since=${checkedAt}`);
  expect(fresh.pending).toBe(1);
  expect((await moderator.read(`/api/reviews/pending-count?since=${fresh.checkedAt}`)).pending).toBe(0);
});

test('a bad review names its field, and one address may send 20 an hour', async ({
  given,
  server,
  clock,
}) => {
  const [moderator, visitor] = [await superAdmin({ given, server }), given.visitor()];
  await server.query(moderator.centerId, sql`update accounts set is_super_admin = false`);
  const bad = [{ rating: 0 }, { rating: 6 }, { rating: 4.5 }, { content: 'a'.repeat(2001) }];
  for (const fields of bad) {
    const { status, body } = await visitor.post('/api/reviews', { content: 'Bien', ...fields });
    expect([status, Object.keys(body.fields)]).toEqual([400, Object.keys(fields)]);
  }

  const send = () => visitor.post('/api/reviews', { content: 'A' });
  for (let count = 0; count < 20; count++) await succeeded(send());
  const { status, headers } = await send();
  expect([status, headers.get('retry-after')]).toEqual([429, '3600']);
  clock.advance(60 * minute);
  expect((await send()).status).toBe(201);
});

test('a review may be a rating alone', async ({ given }) => {
  expect(await given.visitor().post('/api/reviews', { rating: 4 })).toMatchObject({
    status: 201,
    body: { rating: 4, content: '' },
  });
});
