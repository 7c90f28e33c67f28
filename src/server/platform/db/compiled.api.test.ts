import { eq, sql } from 'drizzle-orm';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { expect, test } from '#test/support/api.ts';
import { compiledSelect, compiledSql, query } from './compiled.ts';

test('a read is written once for each shape, and keeps nothing of an earlier call', async ({ server }) => {
  let writings = 0;
  const read = compiledSql(({ text, inner: { isLoud, suffix } }) => {
    writings += 1;
    return sql`select ${isLoud ? sql`upper(${text}::text)` : text} || ${suffix ?? ''}::text as said`;
  });
  const say = async (text, isLoud, suffix) =>
    (await server.services.database.inDirectory((tx) => read(tx, { text, inner: { isLoud, suffix } })))[0]
      .said;

  expect(await say('a', false, '!')).toBe('a!');
  expect(await say("b'; --", false, '?')).toBe("b'; --?");
  expect(writings).toBe(1);
  expect(await say('c', true, '.')).toBe('C.');
  expect(await say('d', true, null)).toBe('D');
  expect(await say('', false, '')).toBe('');
  expect(writings).toBe(3);
});

test("a compiled select gives Drizzle's own rows, within each caller's centre", async ({ given, server }) => {
  const select = (builder, email) =>
    builder
      .select({
        id: accounts.id,
        createdAt: accounts.createdAt,
        facts: { isAdmin: accounts.isAdmin, length: sql`length(${accounts.email})` },
        nanny: { id: nannies.id, name: nannies.name },
      })
      .from(accounts)
      .leftJoin(nannies, eq(nannies.accountId, accounts.id))
      .where(eq(accounts.email, email));
  const read = compiledSelect(({ email }) => select(query, email));
  const [admin, stranger] = [await given.admin(), await given.anotherCenter().admin()];
  const { email } = await admin.read('/api/user/me');
  const { database } = server.services;

  const rows = await database.inCenter(admin.centerId, (tx) => read(tx, { email }));
  expect(rows).toMatchObject([{ createdAt: expect.any(Date), facts: { isAdmin: true }, nanny: null }]);
  expect(rows).toEqual(await database.inCenter(admin.centerId, async (tx) => select(tx, email)));
  expect(await database.inCenter(stranger.centerId, (tx) => read(tx, { email }))).toEqual([]);
});
