import { succeeded } from '#test/support/client.ts';
import { randomUUID } from 'node:crypto';
import { importRows, thirtyChildren } from '#test/support/takeover.ts';
import { expect } from 'vitest';
import { creditor, giveMandate } from '#test/support/bank.ts';
import { createGiven, identity, password, weekOf } from '#test/support/given.ts';
import { addSection } from '#test/support/sections.ts';

const cents = (euros) => Math.round(euros * 100);

/** An invented PSU crèche of 24 places, which takes over from another tool on 1 January 2027. */
export async function takeOver(server, seed) {
  const given = createGiven(server.url);
  server.clock.set('2027-01-02T10:00:00+01:00');
  const admin = await given.admin();
  let state = seed * 7919 + 1;
  const upTo = (count) => (state = (state * 48_271) % 2_147_483_647) % count;

  /** One write in ten is sent again, as after a lost answer, and must get the same answer. */
  async function write(person, method, path, body) {
    const send = (headers) => succeeded(person.send(method, path, body, headers));
    const headers = { 'idempotency-key': randomUUID() };
    const answer = await send(headers);
    if (upTo(10) === 0) expect(await send(headers)).toEqual(answer);
    return answer;
  }
  const post = (path, body) => write(admin, 'POST', path, body);

  await given.settings({
    ...identity,
    ...creditor,
    kind: 'creche',
    places: 24,
    billsBy: 'psu',
    closingDay: null,
    billedElsewhereUntil: '2026-12',
    modules: ['bookings', 'admissions', 'rota', 'bank', 'caf'],
    openingHours: weekOf([1, 2, 3, 4, 5], '07:30', '18:30'),
  });
  await write(admin, 'PUT', '/api/tariffs/psu/scale/2027-01-01', { floor: 830 });
  await post('/api/closures', { firstDay: '2027-08-01', lastDay: '2027-08-31', label: 'Été' });
  const sections = [];
  for (const [name, minMonths, maxMonths] of [
    ['Bébés', 0, 15],
    ['Moyens', 15, 26],
    ['Grands', 26, 48],
  ])
    sections.push(await addSection(admin, name, 8, { minMonths, maxMonths }));
  for (let rank = 0; rank < 6; rank++)
    await post('/api/nannies', {
      name: `Nounou ${rank}`,
      weeklyHours: 35,
      qualification: rank % 2 ? 'cap' : 'eje',
      sectionIds: [sections[rank % 3].id],
    });

  const rows = thirtyChildren({ firstDay: '2026-09-01', lastDay: '2027-07-31' })
    .slice(0, 24)
    .map((row, rank) => ({
      ...row,
      Section: sections[Math.floor(rank / 8)].name,
      'Solde dû': rank % 5 === 2 ? 40 + rank : 0,
    }));
  await importRows(admin, rows);

  /** The story's own books, in cents, which the product never sees. */
  const families = new Map();
  async function meetFamilies(from) {
    const children = await admin.read('/api/children');
    const met = (await admin.read('/api/households')).filter(({ parent }) => !families.has(parent.id));
    for (const { parent, childNames } of met) {
      const { email } = await write(admin, 'PUT', `/api/parent/${parent.id}`, { newPassword: password });
      const opening = cents(
        rows.find((row) => row['Mail parent'] === email && row['Solde dû'])?.['Solde dû'] ?? 0,
      );
      const hasMandate = upTo(2) === 0;
      if (hasMandate) await giveMandate(admin, parent);
      families.set(parent.id, {
        ...parent,
        email,
        opening,
        hasMandate,
        invoiced: 0,
        paid: [],
        children: children.filter(({ name }) => childNames.includes(name)),
      });
      if (from)
        await write(admin, 'PUT', `/api/households/${parent.id}/${from}`, {
          monthlyResources: 900 + upTo(6000),
          children: 1 + upTo(3),
        });
    }
  }
  await meetFamilies();
  await write(admin, 'PUT', '/api/income-reviews/2027', {
    households: [...families.keys()].map((parentId) => ({
      parentId,
      yearlyResources: 9000 + upTo(90_000),
      children: 1 + upTo(3),
    })),
  });
  return { server, given, admin, families, upTo, cents, write, post, meetFamilies };
}
