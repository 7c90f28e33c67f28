import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { weekOf } from '#test/support/given.ts';
import { textOfPdf } from '#test/support/pdf.ts';
import { givenFamily } from '#test/support/reports.ts';

const refusalOf = ({ status, body }) => [status, body.code, ...Object.keys(body.fields ?? {})];
const inQuery = (terms) =>
  new URLSearchParams(
    Object.entries(terms).map(([name, it]) => [name, typeof it === 'string' ? it : JSON.stringify(it)]),
  );
const planned = (admin, start, end) => admin.read(`/api/assignments?start=${start}&end=${end}`);
const daysPlanned = async (...range) => (await planned(...range)).map(({ date }) => date.slice(5, 10));
const pdfOf = async (person, { id }) => textOfPdf((await person.get(`/api/contracts/${id}/pdf`)).bytes);

/** Twelve weeks of two days of 9 hours at 2 €: 432 €, in three instalments of 144 €. */
const winter = { firstDay: '2027-01-04', lastDay: '2027-03-26', weeks: [weekOf([1, 2])] };
const twoWeeksOff = [{ firstDay: '2027-02-08', lastDay: '2027-02-21' }];

test('a contract is priced and planned around the closures, as its quote said', async ({ given }) => {
  const { admin, parent, child } = await givenFamily(given);
  await succeeded(
    admin.post('/api/closures', { firstDay: '2026-08-03', lastDay: '2026-08-28', label: 'Été' }),
  );
  await succeeded(
    admin.post('/api/closures', { firstDay: '2026-12-28', lastDay: '2026-12-29', label: 'Noël' }),
  );
  const terms = {
    childId: child.id,
    firstDay: '2026-01-01',
    lastDay: '2026-12-31',
    weeks: [weekOf([1, 2, 3, 4, 5])],
    tariff: 'hourly',
    hourlyRate: 2.22,
  };

  const { price, warnings } = await admin.read(`/api/contracts/quote?${inQuery(terms)}`);
  expect(price).toMatchObject({ days: 230, monthlyHours: 172.5, instalment: 382.95, total: 4595.4 });
  expect([warnings, await admin.read('/api/contracts')]).toEqual([[], []]);

  const answers = await Promise.all([1, 2].map(() => admin.post('/api/contracts', terms)));
  expect(answers.map(({ status }) => status).toSorted()).toEqual([201, 409]);
  const [contract] = await parent.read('/api/contracts?period=current');
  expect(contract).toMatchObject({ state: 'running', billing: { price, settlement: null } });
  expect(await planned(admin, '2026-01-01', '2026-12-31')).toHaveLength(230);
  expect(await daysPlanned(admin, '2026-12-23', '2026-12-31')).toEqual(['12-23', '12-24', '12-30', '12-31']);
  expect((await parent.read('/api/notifications')).items).toHaveLength(1);

  const text = await pdfOf(parent, contract);
  for (const expected of [
    'Contrat d’accueil',
    child.name,
    parent.name,
    '12 mensualités de 382,95 €',
    '172,5 h',
    'page 1 sur 1',
  ])
    expect(text).toContain(expected);
});

test('the quote follows the tariff, and warns without refusing', async ({ given }) => {
  const { admin, parent, child } = await givenFamily(given);
  const quote = (terms) =>
    admin.read(`/api/contracts/quote?${inQuery({ childId: child.id, ...winter, ...terms })}`);

  expect(await quote({ tariff: 'psu' })).toMatchObject({
    price: { rate: 5.26 },
    warnings: ['income_undeclared', 'income_unknown', 'scale_missing'],
  });
  await succeeded(
    admin.put(`/api/households/${parent.id}/2026-01-01`, { monthlyResources: 3000, children: 2 }),
  );
  expect((await quote({ tariff: 'psu', leave: twoWeeksOff, instalments: 2 })).price).toMatchObject({
    rate: 1.55,
    days: 20,
    hours: 180,
    instalment: 139.5,
  });
  expect(await quote({ tariff: 'psu', hourlyRate: 11 })).toMatchObject({ price: { rate: 11 }, warnings: [] });
  expect((await quote({ tariff: 'per_day', leave: twoWeeksOff })).price).toMatchObject({
    rate: 2,
    total: 40,
    instalments: 0,
  });

  const warningsOf = async (terms) => (await quote({ tariff: 'hourly', hourlyRate: 10, ...terms })).warnings;
  expect(await warningsOf({ weeks: [weekOf([1], '08:00', '12:00')] })).toEqual([]);
  expect(await warningsOf({ hourlyRate: 10.01, weeks: [weekOf([1], '08:00', '11:30')] })).toEqual([
    'cmg_rate',
    'cmg_hours',
  ]);
  expect(await warningsOf({ kind: 'occasional', weeks: [] })).toEqual([]);
  expect(await warningsOf({ nannyId: '' })).toEqual([]);
  expect(await warningsOf({ childId: (await given.child()).id })).toEqual(['no_nanny']);
});

test('bad terms are refused beside their field, and nothing is written', async ({ given }) => {
  const { admin, child } = await givenFamily(given);
  const stranger = await given.parent();
  const colleague = await given.nanny();
  const terms = { childId: child.id, ...winter, tariff: 'psu' };
  for (const [change, ...refusal] of [
    [{ lastDay: '2027-01-03' }, 'range_reversed', 'lastDay'],
    [{ lastDay: '2028-03-01' }, 'range_too_long', 'lastDay'],
    [{ firstDay: '2027-02-30' }, 'invalid', 'firstDay'],
    [{ weeks: [weekOf([1], '17:00', '09:00')] }, 'hours_reversed', 'weeks'],
    [{ weeks: [weekOf([1, 1])] }, 'weekday_twice', 'weeks'],
    [{ weeks: [[], []] }, 'nothing_reserved', 'weeks'],
    [{ leave: [{ firstDay: '2027-01-01', lastDay: '2027-03-23' }] }, 'too_much_leave', 'leave'],
    [{ leave: [{ firstDay: '2027-02-09', lastDay: '2027-02-08' }] }, 'range_reversed', 'leave.0.lastDay'],
    [{ leave: [{ firstDay: '2026-02-08', lastDay: '2026-02-21' }] }, 'outside_contract', 'leave.0.firstDay'],
    [{ instalments: 4 }, 'too_many_instalments', 'instalments'],
    [{ tariff: 'hourly' }, 'rate_needed', 'hourlyRate'],
    [{ parentId: stranger.id }, 'not_a_guardian', 'parentId'],
    [{ householdParentId: stranger.id }, 'not_a_guardian', 'householdParentId'],
    [{ nannyId: colleague.id }, 'nanny_not_linked', 'nannyId'],
  ]) {
    expect(refusalOf(await admin.post('/api/contracts', { ...terms, ...change }))).toEqual([400, ...refusal]);
  }
  expect(refusalOf(await admin.get(`/api/contracts/quote?${inQuery({ ...terms, weeks: '[[' })}`))).toEqual([
    400,
    'invalid',
    'weeks',
  ]);
  expect([await admin.read('/api/contracts'), await planned(admin, '2027-01-01', '2027-03-31')]).toEqual([
    [],
    [],
  ]);
});

test('in shared custody each guardian has their own weeks, and knows only their own price', async ({
  given,
}) => {
  const admin = await given.admin();
  const nanny = await given.nanny();
  const mother = await given.parent();
  const father = await given.parent({ name: 'Moussa Sy', address: '3 allée des Cigales' });
  const child = await given.child({
    nannyIds: [nanny.id],
    guardians: [mother, father].map(({ id }) => ({ parentId: id })),
  });
  const hers = await given.contract(child, { ...winter, parentId: mother.id, weeks: [weekOf([1, 2]), []] });

  const his = { childId: child.id, ...winter, parentId: father.id, tariff: 'hourly', hourlyRate: 3 };
  const clash = await admin.post('/api/contracts', { ...his, weeks: [weekOf([2, 3])] });
  expect(refusalOf(clash)).toEqual([409, 'contract_overlap', 'weeks']);
  expect(clash.body.error).toMatch(/mardi 5 janvier .*titulaire.*Anaïs Lefèvre/);
  const signed = await given.contract(child, { ...his, weeks: [[], weekOf([2, 3])] });
  expect(await daysPlanned(admin, '2027-01-04', '2027-01-18')).toEqual([
    '01-04',
    '01-05',
    '01-12',
    '01-13',
    '01-18',
  ]);

  const seenBy = async (person) =>
    (await person.read('/api/contracts')).map(({ id, billing }) => [id, billing?.hourlyRate]);
  expect([await seenBy(mother), await seenBy(father)]).toEqual([[[hers.id, 2]], [[signed.id, 3]]]);
  expect((await nanny.read('/api/contracts')).map(({ billing }) => billing)).toEqual([null, null]);
  expect((await mother.get(`/api/contracts/${signed.id}/pdf`)).status).toBe(404);
  expect(await pdfOf(father, signed)).toContain('3 allée des Cigales');

  // A contract in nobody's name is for those who have a share while it runs.
  const divided = await given.contract(child, { ...winter, weeks: [weekOf([5])] });
  const giveHimHalf = (sharesFrom) =>
    succeeded(
      admin.put(`/api/children/${child.id}`, {
        sharesFrom,
        guardians: [mother, father].map(({ id }) => ({ parentId: id, share: 50 })),
      }),
    );
  await giveHimHalf('2027-04');
  expect(await seenBy(father)).toHaveLength(1);
  await giveHimHalf('2027-03');
  expect(await seenBy(father)).toHaveLength(2);
  expect(await pdfOf(mother, divided)).not.toContain('Cigales');
});

test('an amendment settles the old terms, and the calendar follows', async ({ given }) => {
  const admin = await given.admin();
  const nanny = await given.nanny();
  const next = await given.nanny();
  const standIn = await given.nanny();
  const child = await given.child();
  const first = await given.contract(child, { ...winter, nannyId: nanny.id, instalments: 3 });
  const [handedOver] = await planned(admin, '2027-02-16', '2027-02-16');
  await succeeded(admin.put(`/api/assignments/${handedOver.id}`, { nannyId: standIn.id }));

  const change = { firstDay: '2027-02-08', weeks: [weekOf([2, 3])], nannyId: next.id, instalments: 2 };
  const settlement = { month: '2027-02', dueHours: 90, due: 180, billedHours: 72, billed: 144, amount: 36 };
  const asked = { ...winter, ...change, childId: child.id, tariff: 'hourly', amendsId: first.id };
  expect(await admin.read(`/api/contracts/quote?${inQuery(asked)}`)).toMatchObject({ settlement });

  const amend = (terms) => admin.post(`/api/contracts/${first.id}/amendments`, terms);
  expect(refusalOf(await amend({ firstDay: '2027-03-27' }))).toEqual([400, 'outside_contract', 'firstDay']);
  const second = await succeeded(amend(change));
  expect(refusalOf(await amend(change))).toEqual([409, 'contract_ended']);
  expect(await admin.read('/api/contracts')).toMatchObject([
    { endedOn: '2027-02-07', endReason: 'amended', billing: { payments: [{ amount: 144 }], settlement } },
    { amendsId: first.id, lastDay: winter.lastDay, billing: { price: { instalments: 2, instalment: 126 } } },
  ]);
  expect(
    (await planned(admin, '2027-02-02', '2027-02-16')).map((day) => [day.date.slice(5, 10), day.nanny.id]),
  ).toEqual([
    ['02-02', nanny.id],
    ['02-09', next.id],
    ['02-10', next.id],
    ['02-16', standIn.id],
  ]);
  const billedIn = async (month) =>
    (await admin.read(`/api/children/${child.id}/billing?month=2027-0${month}`)).amount;
  expect([await billedIn(1), await billedIn(2), await billedIn(3)]).toEqual([144, 36 + 126, 126]);
  expect(await pdfOf(admin, second)).toContain('remplace le contrat précédent à partir du 8 février 2027');

  const onTheScale = await succeeded(
    admin.post(`/api/contracts/${second.id}/amendments`, { firstDay: '2027-03-01', tariff: 'psu' }),
  );
  expect(onTheScale.billing).toMatchObject({ hourlyRate: null, price: { rate: 5.26 } });
});

test('leave is off the calendar and off the price once, whatever else falls on it, and an amendment keeps it', async ({
  given,
}) => {
  const { admin, child } = await givenFamily(given);
  const { id } = await given.contract(child, { ...winter, leave: twoWeeksOff, instalments: 3 });
  const absence = { childId: child.id, ...twoWeeksOff[0], reason: 'leave', excused: true };
  await succeeded(admin.post('/api/absences', absence));
  await succeeded(
    admin.post('/api/closures', { firstDay: '2027-02-08', lastDay: '2027-02-08', label: 'Travaux' }),
  );
  const billedIn = async (month) =>
    (await admin.read(`/api/children/${child.id}/billing?month=2027-0${month}`)).amount;
  expect([await billedIn(1), await billedIn(2), await billedIn(3)]).toEqual([120, 120, 120]);

  const second = await succeeded(
    admin.post(`/api/contracts/${id}/amendments`, { firstDay: '2027-02-15', instalments: 2 }),
  );
  expect(second.leave).toEqual([{ firstDay: '2027-02-15', lastDay: '2027-02-21' }]);
  expect([await billedIn(1), await billedIn(2), await billedIn(3)]).toEqual([120, 60 + 90, 90]);
  expect(await daysPlanned(admin, '2027-02-02', '2027-02-22')).toEqual(['02-02', '02-22']);
});

test('leave frees the contract’s own days that were already planned, and an amendment spares one planned since', async ({
  given,
}) => {
  const { admin, nanny, child } = await givenFamily(given);
  const plan = (date) =>
    succeeded(admin.post('/api/assignments', { date, childId: child.id, nannyId: nanny.id }));
  for (const date of ['2027-02-08', '2027-02-10']) await plan(date);
  const { id } = await given.contract(child, { ...winter, tariff: 'per_day', leave: twoWeeksOff });
  await plan('2027-02-16');
  await succeeded(admin.post(`/api/contracts/${id}/amendments`, { firstDay: '2027-02-15' }));
  expect(await daysPlanned(admin, '2027-02-08', '2027-02-21')).toEqual(['02-10', '02-16']);
});

test('bulk planning and a copied week skip the contract’s days of leave', async ({ given }) => {
  const { admin, child } = await givenFamily(given);
  await given.contract(child, { ...winter, tariff: 'per_day', leave: twoWeeksOff });
  const range = { childIds: [child.id], start: '2027-02-08', end: '2027-02-14', weekdays: [1, 2] };
  const skipped = { count: 0, conflicts: [{ reason: 'on_leave', dates: ['2027-02-08', '2027-02-09'] }] };

  expect(await succeeded(admin.post('/api/assignments/range', range))).toMatchObject(skipped);
  const copy = { from: '2027-02-01', to: '2027-02-08' };
  expect(await succeeded(admin.post('/api/assignments/copy-week', copy))).toMatchObject(skipped);
  expect((await admin.read(`/api/children/${child.id}/billing?month=2027-02`)).days).toBe(4);
});

test.for([
  ['an early end', 'end', { lastDay: '2027-02-02' }],
  ['a shorter amendment', 'amendments', { firstDay: '2027-02-01', lastDay: '2027-02-02' }],
])('%s frees a day that was planned during later leave', async ([, action, body], { given }) => {
  const { admin, nanny, child } = await givenFamily(given);
  const { id } = await given.contract(child, { ...winter, leave: twoWeeksOff });
  await given.plan(child, nanny, ['2027-02-16']);
  await succeeded(admin.post(`/api/contracts/${id}/${action}`, body));
  expect(await daysPlanned(admin, '2027-02-01', '2027-03-31')).toEqual(['02-01', '02-02']);
});

test('new leave frees a day that was closed at signing, and planned once it reopened', async ({ given }) => {
  const { admin, nanny, child } = await givenFamily(given);
  const closure = await succeeded(admin.post('/api/closures', { ...twoWeeksOff[0], label: 'Travaux' }));
  const { id } = await given.contract(child, { ...winter, tariff: 'per_day' });
  await succeeded(admin.delete(`/api/closures/${closure.id}`));
  await given.plan(child, nanny, ['2027-02-16']);
  const amendment = { firstDay: '2027-02-01', leave: twoWeeksOff };
  await succeeded(admin.post(`/api/contracts/${id}/amendments`, amendment));
  expect(await daysPlanned(admin, '2027-02-08', '2027-02-21')).toEqual([]);
});

test('an early end gives back what was overpaid, and cancels the amendment that was to follow', async ({
  given,
}) => {
  const { admin, child } = await givenFamily(given);
  const { id } = await given.contract(child, { ...winter, instalments: 1 });
  await succeeded(admin.post(`/api/contracts/${id}/amendments`, { firstDay: '2027-03-01', hourlyRate: 3 }));

  const path = `/api/contracts/${id}/end`;
  const settlement = { month: '2027-02', due: 180, billed: 432, amount: -252 };
  expect(await admin.read(`${path}?lastDay=2027-02-02`)).toMatchObject({
    settlement,
    freedDays: 14,
    warnings: [],
  });
  expect(refusalOf(await admin.post(path, { lastDay: '2027-01-02' }))).toEqual([
    400,
    'outside_contract',
    'lastDay',
  ]);
  expect(await succeeded(admin.post(path, { lastDay: '2027-02-02' }))).toMatchObject({
    endReason: 'ended',
    billing: { settlement },
  });
  expect(await daysPlanned(admin, '2027-02-01', '2027-03-31')).toEqual(['02-01', '02-02']);
  expect(await admin.read('/api/contracts?period=past')).toMatchObject([
    { state: 'cancelled', billing: { payments: [], settlement: null } },
  ]);

  await succeeded(admin.post(path, { lastDay: '2027-01-03' }));
  expect(await planned(admin, '2027-01-01', '2027-03-31')).toEqual([]);
  expect((await given.contract(child, winter)).state).toBe('upcoming');
});

test('a change that reaches an invoiced month says so first', async ({ given }) => {
  const { admin, child } = await givenFamily(given);
  const { id } = await given.contract(child, { firstDay: '2026-11-02', weeks: [weekOf([1])] });
  await succeeded(admin.post('/api/payment-history/2026/11/close'));
  const warningsFor = async (day) => (await admin.read(`/api/contracts/${id}/end?lastDay=${day}`)).warnings;
  expect([await warningsFor('2026-11-30'), await warningsFor('2026-12-01')]).toEqual([
    ['already_invoiced'],
    [],
  ]);
});

test('a contract of two weeks fits on one page, and holds the guardian whose household prices it', async ({
  given,
}) => {
  const { admin, parent, child } = await givenFamily(given);
  await given.settings({
    address: '12 rue des Lucioles',
    city: 'Marseille',
    siret: '12345678900012',
    phone: '04 65 71 00 12',
  });
  const contract = await given.contract(child, {
    tariff: 'psu',
    leave: [{ firstDay: '2026-12-21', lastDay: '2026-12-27' }],
    weeks: [weekOf([1, 2, 3]), weekOf([3, 4, 5, 6])],
  });
  expect(await pdfOf(parent, contract)).toMatch(
    /Semaine B.*barème PSU.*congés : du 21\/12\/2026 au 27\/12\/2026.*page 1 sur 1/,
  );
  expect(refusalOf(await admin.delete(`/api/parent/${parent.id}`))).toEqual([409, 'holds_contract']);
});

test('contracts follow a nanny, a holder and a child who leave', async ({ given }) => {
  const { admin, nanny, parent, child } = await givenFamily(given);
  const replacement = await given.nanny({ name: 'Inès Morel' });
  await given.contract(child, { firstDay: '2026-12-01', weeks: [weekOf([2])], parentId: parent.id });
  await given.contract(child, winter);
  const nannies = async () => (await admin.read('/api/contracts')).map((contract) => contract.nanny?.name);

  await succeeded(admin.delete(`/api/nannies/${nanny.id}?replacementId=${replacement.id}`));
  expect(await nannies()).toEqual(['Inès Morel', 'Inès Morel']);
  await succeeded(admin.delete(`/api/nannies/${replacement.id}`));
  expect(await nannies()).toEqual([undefined, undefined]);

  const refused = await admin.delete(`/api/parent/${parent.id}`);
  expect([...refusalOf(refused), refused.body.error]).toEqual([
    409,
    'holds_contract',
    expect.stringContaining(child.name),
  ]);
  expect(refusalOf(await admin.put(`/api/children/${child.id}`, { guardians: [] }))).toEqual([
    409,
    'holds_contract',
  ]);

  await succeeded(admin.delete(`/api/children/${child.id}`));
  await succeeded(admin.delete(`/api/parent/${parent.id}`));
  expect(await admin.read('/api/contracts')).toMatchObject([
    { endedOn: '2026-12-15', billing: { settlement: { month: '2026-12', dueHours: 27, amount: 54 } } },
    { state: 'cancelled' },
  ]);
});
