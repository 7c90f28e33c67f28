import { recordAudit } from '#server/platform/audit/audit.ts';
import { inCenter } from '#server/platform/scope.ts';
import { secondAdmin } from '#test/support/admins.ts';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { workdaysOf } from '#test/support/given.ts';

const eventsOf = async (admin, kind) => (await admin.read(`/api/audit-trail?kind=${kind}`)).events;

test('it tells who did what to whom and when, newest first, under today’s names', async ({ given }) => {
  const [admin, nanny, parent] = [await given.admin(), await given.nanny(), await given.parent()];
  const child = await given.child({ parentId: parent.id, nannyIds: [nanny.id] });
  await succeeded(nanny.put(`/api/children/${child.id}`, { name: 'Zoé Martin' }));

  expect(await eventsOf(admin, 'people')).toMatchObject([
    {
      action: 'child.update',
      at: '2026-12-15T09:00:00.000Z',
      actor: { name: nanny.name },
      subject: { name: 'Zoé Martin' },
    },
    { action: 'child.create', actor: { name: admin.name }, subject: { name: 'Zoé Martin' } },
    { action: 'parent.create', subject: { name: parent.name } },
    { action: 'nanny.create', subject: { name: nanny.name } },
  ]);
});

test('planning and money name their day or their month', async ({ given }) => {
  const [admin, nanny, parent] = [await given.admin(), await given.nanny(), await given.parent()];
  const child = await given.child({ parentId: parent.id });
  await given.plan(child, nanny, ['2026-11-02']);
  await given.settings({ dailyRate: 4, dailyRateFrom: '2026-11-01' });
  await succeeded(admin.post('/api/payment-history/2026/11/close'));
  const [statement] = await admin.read('/api/payment-history/2026/11');
  await succeeded(admin.patch(`/api/payment-history/${statement.id}/paid`, { paid: true }));

  expect(await eventsOf(admin, 'planning')).toMatchObject([
    { subject: { name: child.name, day: '2026-11-02' } },
  ]);
  expect(await eventsOf(admin, 'money')).toMatchObject([
    { action: 'statement.set_paid', subject: { name: parent.name, month: '2026-11' } },
    { action: 'month.close', subject: { month: '2026-11' } },
    { action: 'rate.set', subject: { day: '2026-11-01' } },
  ]);
});

test('a deleted account keeps its name only while the centre has a record of the person', async ({
  given,
}) => {
  const [admin, parent, other] = [await given.admin(), await given.parent(), await secondAdmin(given)];
  for (const person of [parent, other]) await succeeded(person.delete('/api/user'));

  expect((await eventsOf(admin, 'access')).slice(0, 3)).toMatchObject([
    { action: 'account.delete', actor: { id: other.id, name: null } },
    { action: 'account.delete', actor: { name: parent.name } },
    { action: 'account.sign_in' },
  ]);
});

test('an unknown action is of the kind "other", and another centre’s id names no one', async ({
  given,
  server,
}) => {
  const [admin, stranger] = [await given.admin(), await given.anotherCenter().child()];
  await inCenter(server.services, admin.centerId, async (scope) => {
    for (const subjectId of [stranger.id, "not an id, '}"]) {
      await recordAudit(scope, { action: 'kite.fly', accountId: null, subjectId });
    }
  });
  const nameless = { kind: 'other', actor: null, subject: { name: null, day: null, month: null } };
  expect(await eventsOf(admin, 'other')).toMatchObject([nameless, nameless]);
});

test('pages neither repeat nor skip while events arrive, and cost the same whatever they hold', async ({
  given,
  server,
}) => {
  const [admin, nanny, child] = [await given.admin(), await given.nanny(), await given.child()];
  const cost = async () => (await server.statementsOf(() => admin.read('/api/audit-trail'))).length;
  const costOfFew = await cost();
  const days = [...workdaysOf('2026-09'), ...workdaysOf('2026-10')];
  await given.plan(child, nanny, days);

  const first = await admin.read('/api/audit-trail?kind=planning');
  await given.plan(child, nanny, ['2026-12-01']);
  const second = await admin.read(`/api/audit-trail?kind=planning&cursor=${first.nextCursor}`);

  expect([...first.events, ...second.events].map(({ subject }) => subject.day)).toEqual(days.toReversed());
  expect([first.events.length, second.nextCursor]).toEqual([30, null]);
  expect(await cost()).toBe(costOfFew);
});

test.for(['cursor=-1', 'cursor=99999999999999999999', 'kind=secrets'])(
  '%s is refused',
  async (query, { given }) => {
    expect((await (await given.admin()).get(`/api/audit-trail?${query}`)).status).toBe(400);
  },
);
