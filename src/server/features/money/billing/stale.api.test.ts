import { inCenter } from '#server/platform/scope.ts';
import { expect, test } from '#test/support/api.ts';
import { newEvent, record } from '#test/support/attendance.ts';
import { succeeded } from '#test/support/client.ts';
import { identity, weekOf } from '#test/support/given.ts';
import { closeDueMonths } from './automatic-closing.ts';
import { clearCheckedMonths } from './stale.ts';

const base = '/api/payment-history';
const asking = { 'warn-if-invoiced': 'true' };

async function family(given) {
  const admin = await given.admin();
  const mother = await given.parent();
  const nanny = await given.nanny();
  const child = await given.child({ parentId: mother.id, nannyIds: [nanny.id] });
  const close = (month) => succeeded(admin.post(`${base}/2026/${month}/close`));
  const declare = (monthlyResources, headers) =>
    admin.put(`/api/households/${mother.id}/2026-01-01`, { monthlyResources, children: 2 }, headers);
  return { admin, mother, nanny, child, close, declare };
}

test('a late income and an early end come to the price of the care, by way of one correction', async ({
  given,
}) => {
  const { admin, mother, child, close, declare } = await family(given);
  const { id } = await given.contract(child, {
    tariff: 'psu',
    firstDay: '2026-09-01',
    lastDay: '2027-08-31',
  });
  expect((await close(9)).heldBack).toMatchObject([{ reason: 'unknown_income' }]);
  await succeeded(declare(null));
  for (const month of [9, 10]) expect((await close(month)).issued).toHaveLength(1);

  const warned = await declare(3000, asking);
  expect([warned.status, warned.body.code]).toEqual([409, 'changes_invoices']);
  expect(warned.body.invoices.map(({ month }) => month)).toEqual(['2026-09', '2026-10']);
  expect((await admin.read(`${base}/stale`)).invoices).toEqual([]);
  await succeeded(declare(3000));
  await succeeded(declare(3000, asking));
  await succeeded(admin.post(`/api/contracts/${id}/end`, { lastDay: '2026-11-20' }, asking));

  expect(await close(11)).toMatchObject({ issued: [], heldBack: [{ reason: 'earlier_months' }] });
  const { invoices, waiting } = await admin.read(`${base}/stale`);
  expect([invoices.length, waiting]).toMatchObject([2, [{ month: '2026-11', drafts: 1 }]]);
  expect((await admin.read(`${base}/2026/11/review`)).stale).toEqual(invoices);

  const correctAll = (seen) => admin.post(`${base}/stale/corrections`, { seen });
  expect((await correctAll(invoices.slice(1))).body.code).toBe('stale_changed');
  expect((await succeeded(correctAll(invoices))).documents).toHaveLength(4);
  expect((await succeeded(correctAll(invoices))).documents).toEqual([]);
  await close(11);
  expect(await mother.read(`${base}/balances`)).toMatchObject([{ balance: 809.1 }]);
});

test('whichever fact of a checked month changes, the writer is warned and the invoice listed', async ({
  given,
  server,
}) => {
  const changes = {
    planning: ({ child, nanny }) => [
      'POST',
      '/api/assignments',
      { childId: child.id, nannyId: nanny.id, date: '2026-05-06' },
    ],
    visit: ({ child }) => [
      'POST',
      '/api/attendance/events',
      newEvent(child, 'arrival', '2026-05-07T08:00:00Z'),
    ],
    absence: ({ child }) => [
      'POST',
      '/api/absences',
      { childId: child.id, reason: 'hospitalisation', firstDay: '2026-05-04', lastDay: '2026-05-04' },
    ],
    closure: () => [
      'POST',
      '/api/closures',
      { firstDay: '2026-05-04', lastDay: '2026-05-04', label: 'Travaux' },
    ],
    holiday: () => ['PUT', '/api/holidays/2026-05-08', { open: false }],
    rate: () => ['PUT', '/api/centers/settings', { dailyRate: 3, dailyRateFrom: '2026-01-01' }],
    tolerance: () => [
      'PUT',
      '/api/centers/settings',
      { toleranceMinutes: 10, toleranceMinutesFrom: '2026-05-01' },
    ],
    kind: () => ['PUT', '/api/centers/settings', { kind: 'family_creche' }],
    zone: () => ['PUT', '/api/centers/settings', { timeZone: 'Europe/London' }],
    scale: () => ['PUT', '/api/tariffs/psu/scale/2026-03-01', { ceiling: 2000 }],
    shares: ({ child, mother }) => [
      'PUT',
      `/api/children/${child.id}`,
      {
        sharesFrom: '2026-05',
        guardians: [
          { parentId: mother.id, share: 50 },
          { name: 'Linh', share: 50 },
        ],
      },
    ],
    discount: ({ child, mother }) => [
      'POST',
      `${base}/2026-05_${mother.id}/adjustments`,
      { childId: child.id, reason: 'Remise', amount: -1 },
    ],
  };
  for (const [name, change] of Object.entries(changes)) {
    const own = given.anotherCenter();
    const story = await family(own);
    const { admin, child, nanny } = story;
    await own.plan(child, nanny, ['2026-05-04', '2026-05-08']);
    await succeeded(story.declare(3000));
    await own.contract(child, { tariff: 'psu', firstDay: '2026-05-18', lastDay: '2026-05-22' });
    await record(admin, child, 'arrival', '2026-05-18T08:25:00+02:00');
    await story.close(5);
    await inCenter(server.services, admin.centerId, clearCheckedMonths);

    const call = change(story);
    expect((await admin.send(...call, asking)).body?.code, name).toBe('changes_invoices');
    await succeeded(admin.send(...call));
    expect((await admin.read(`${base}/stale`)).invoices[0], name).toMatchObject({
      invoiceNumber: 'F-2026-0001',
    });
  }
});

test('a nanny is warned without any amount', async ({ given }) => {
  const { nanny, child, close } = await family(given);
  await given.plan(child, nanny, ['2026-11-27']);
  await close(11);
  const { body } = await nanny.post(
    '/api/attendance/events',
    newEvent(child, 'arrival', '2026-11-30T08:00:00Z'),
    asking,
  );
  expect(body).toEqual({
    code: 'changes_invoices',
    error: 'Ce changement touche ce qui est déjà facturé pour novembre 2026.',
  });
});

test('a correction for an address keeps the amount and the due date, whatever rules have changed since', async ({
  given,
  clock,
}) => {
  const { admin, mother, child, close } = await family(given);
  await given.contract(child, { firstDay: '2026-11-01', lastDay: '2026-11-30' });
  await record(admin, child, 'arrival', '2026-11-02T08:25:00+01:00');
  await succeeded(
    admin.post('/api/absences', {
      childId: child.id,
      reason: 'certified_illness',
      firstDay: '2026-11-16',
      lastDay: '2026-11-17',
    }),
  );
  await close(11);
  clock.set('2026-12-20T10:00:00Z');
  const { rules } = await given.settings({
    toleranceMinutes: 10,
    illnessWaitingDays: 0,
    address: '1 rue Neuve',
  });
  expect(rules.map(({ from }) => from)).toEqual(['2026-12-01', '2026-12-01']);
  await succeeded(admin.post(`${base}/2026-11_${mother.id}/correction`));
  expect(await mother.read(`${base}/2026/11`)).toMatchObject([
    { invoiceNumber: 'F-2026-0002', total: 361, dueOn: '2027-01-14' },
  ]);
});

test('automatic closing waits for each figure that it would have to guess, then goes on by itself', async ({
  given,
  server,
  clock,
}) => {
  const { admin, nanny, child, declare } = await family(given);
  const byTheDay = await given.child({ name: 'Noé Petit', parentName: 'Marc Petit' });
  await given.plan(byTheDay, nanny, ['2027-01-05']);
  await given.contract(child, {
    tariff: 'psu',
    firstDay: '2027-01-04',
    lastDay: '2027-01-08',
    weeks: [weekOf([1])],
  });
  await succeeded(declare(null));

  clock.set('2027-02-03T10:00:00Z');
  const director = await given.signIn(admin.email);
  async function statusesAfter(path, body) {
    if (path) await succeeded(director.put(path, body));
    await inCenter(server.services, admin.centerId, closeDueMonths);
    return (await director.read(`${base}/2027/1`)).map(({ status }) => status).join();
  }
  const settings = '/api/centers/settings';

  expect(await statusesAfter()).toBe('draft,draft');
  const [notice] = (await director.read('/api/notifications')).items;
  expect(notice.title).toBe('Les factures de janvier 2027 vous attendent');
  for (const cause of ['barème PSU', 'SIRET', 'adresse', 'prix de la journée'])
    expect(notice.body).toContain(cause);

  expect(await statusesAfter(settings, { dailyRate: 2, dailyRateFrom: '2027-01-01' })).toBe('draft,draft');
  expect(await statusesAfter(settings, { address: identity.address })).toBe('draft,draft');
  expect(await statusesAfter(settings, { hasNoSiret: true })).toBe('draft,issued');
  expect(await statusesAfter('/api/tariffs/psu/scale/2027-01-01', {})).toBe('issued,issued');
  expect((await director.read(`${base}/2027/1`))[0].total).toBe(39.51);
});
