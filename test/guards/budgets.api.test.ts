import { expect, test } from '#test/support/api.ts';
import { pictures, publish } from '#test/support/feed.ts';
import { referenceCenter } from '#test/support/reference-center.ts';

/** For each call: the most SQL statements, BEGIN and COMMIT included, and the most bytes. */
const budgets = {
  '/api/user/me': [5, 1_000],
  '/api/children': [7, 70_000],
  '/api/nannies': [6, 12_000],
  '/api/feed': [7, 50_000],
  '/api/assignments?start=2026-12-01&end=2026-12-31': [5, 320_000],
  '/api/payment-history/2026/12': [12, 60_000],
};

test('with 60 children, each list keeps to its statements and bytes, and writes nothing', async ({
  serverWith,
  annotate,
}) => {
  // With no mail server, so that two hundred messages do not wait their turn for it.
  const server = await serverWith({});
  const admin = await referenceCenter(server.given, '2026-12');
  await publish(admin, pictures(1, { noChild: true }));
  expect(await admin.read('/api/assignments')).toHaveLength(60 * 23);

  for (const [path, [mostStatements, mostBytes]] of Object.entries(budgets)) {
    let answer;
    const statements = await server.statementsOf(async () => (answer = await admin.get(path)));
    await annotate(`${path}: ${statements.length} statements, ${answer.bytes.length} bytes`);

    expect(answer.status).toBe(200);
    expect.soft(statements.length, `statements of ${path}`).toBeLessThanOrEqual(mostStatements);
    expect.soft(answer.bytes.length, `bytes of ${path}`).toBeLessThanOrEqual(mostBytes);
    expect.soft(statements.filter((statement) => /^\s*(insert|update|delete)/i.test(statement))).toEqual([]);
  }
}, 180_000);
