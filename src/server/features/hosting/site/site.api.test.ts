import { sql } from 'drizzle-orm';
import { minute } from '#server/platform/clock.ts';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';

test('the counters follow families, centres and approved reviews, and leave the demo out', async ({
  given,
  server,
  clock,
}) => {
  const [admin, visitor] = [await given.admin(), given.visitor()];
  const stats = () => visitor.read('/api/public/stats');
  await server.query(admin.centerId, sql`delete from reviews`);
  clock.advance(minute);
  const before = await stats();
  expect(before).toEqual({ families: expect.any(Number), centers: expect.any(Number), satisfied: null });

  // Two siblings with two parents are one family. A child who left, or who has no guardian, adds none.
  const { id, parentId } = await given.child({ parentName: 'Anaïs Lefèvre' });
  await succeeded(admin.put(`/api/children/${id}`, { parentName: 'Marc Lefèvre' }));
  await given.child({ name: 'Léo Lefèvre', parentId });
  await given.child({ name: 'Nino' });
  await succeeded(admin.delete(`/api/children/${(await given.child({ parentName: 'Inès Roux' })).id}`));
  await given.anotherCenter().child({ parentName: 'Samir Haddad' });

  const demo = given.anotherCenter();
  await demo.child({ parentName: 'Camille Petit' });
  const { centerId: demoId } = await demo.admin();
  await server.query(demoId, sql`update centers set is_demo = true`);

  for (const rating of [5, 4, 3, 1])
    await succeeded(visitor.post('/api/reviews', { content: 'Un avis', rating }));
  await server.query(admin.centerId, sql`update reviews set approved = rating > 1`);

  expect(await stats()).toEqual({ families: before.families, centers: before.centers + 1, satisfied: 67 });
  clock.advance(minute);
  expect(await stats()).toMatchObject({ families: before.families + 2 });
  await server.query(demoId, sql`delete from centers`);
});

test('counting families leaves the transaction in no centre', async ({ given, server }) => {
  await given.child({ parentName: 'Anaïs Lefèvre' });
  const { rows } = await server.services.database.inDirectory(async (tx) => {
    await tx.execute(sql`select count_families()`);
    return tx.execute(sql`select id from children`);
  });
  expect(rows).toEqual([]);
});
