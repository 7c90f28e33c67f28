import { hour, minute } from '#server/platform/clock.ts';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { textOfPdf } from '#test/support/pdf.ts';
import { givenFamily } from '#test/support/reports.ts';

const record = (author, child, type, at) =>
  succeeded(author.post('/api/attendance/events', { id: crypto.randomUUID(), childId: child.id, type, at }));
const checkIn = (person, fields = {}) => succeeded(person.post('/api/staffing/check-in', fields));
const checkOut = (person, fields = {}) => succeeded(person.post('/api/staffing/check-out', fields));
const namesOf = (people) => people.map(({ name }) => name);

test('in a micro-crèche three children need one adult and four need two, and the roll has them all', async ({
  given,
  clock,
}) => {
  const { admin, nanny, child } = await givenFamily(given);
  await given.settings({ kind: 'micro_creche', places: 3 });
  const others = [];
  for (const name of ['Ilyès Ben Ali', 'Maëlys Roy', 'Noé Petit', 'Farid Mansour'])
    others.push(await given.child({ name, birthDate: '2026-04-10' }));
  const [ilyes, maelys, noe, farid] = others;
  const karim = await succeeded(admin.post('/api/nannies', { name: 'Karim Haddad' }));
  for (const planned of [noe, farid]) await given.plan(planned, karim, ['2026-12-15']);
  await succeeded(admin.post('/api/absences', { childId: farid.id, firstDay: '2026-12-15' }));
  for (const arrived of [child, ilyes, maelys]) await record(admin, arrived, 'arrival', clock.now());

  expect(await checkIn(nanny)).toMatchObject({
    children: { count: 3, nonWalkers: 2 },
    adults: 1,
    requiredAdults: 1,
    occupancy: 'within',
    forecast: { children: 4, requiredAdults: 2 },
    own: { since: '10:00', withChildren: true },
  });
  expect(await checkIn(admin)).toMatchObject({ adults: 1, own: { withChildren: false } });
  const roll = await nanny.read('/api/staffing/roll');
  expect(roll.children).toEqual([
    { id: ilyes.id, name: 'Ilyès B. A.', walks: false },
    { id: maelys.id, name: 'Maëlys R.', walks: false },
    { id: child.id, name: 'Zoé Lefèvre', walks: true },
  ]);
  expect([namesOf(roll.expected), namesOf(roll.adults)]).toEqual([
    ['Noé P.'],
    ['Claire Fontaine', 'Hélène Roux'],
  ]);

  await record(admin, noe, 'arrival', clock.now());
  await succeeded(admin.put(`/api/children/${noe.id}/walking`, { walks: true }));
  expect(await checkIn(admin, { withChildren: true })).toMatchObject({
    children: { count: 4, nonWalkers: 2 },
    adults: 2,
    requiredAdults: 2,
    occupancy: 'over',
  });
  expect(await nanny.read('/api/staffing/team')).toMatchObject({
    members: [{ id: nanny.id }],
    children: [{ id: child.id, walks: true, isFromAge: true, isHere: true }],
  });

  clock.advance(hour);
  for (const gone of [child, ilyes, maelys]) await record(admin, gone, 'departure', clock.now());
  expect(await checkOut(nanny)).toMatchObject({
    children: { count: 1 },
    adults: 1,
    requiredAdults: 1,
    own: null,
  });

  clock.advance(24 * hour);
  expect(await nanny.read('/api/staffing/roll')).toMatchObject({
    children: [],
    adults: [],
    leftOpen: [{ id: noe.id }],
  });
  await given.plan(noe, karim, ['2026-12-16']);
  expect(await nanny.read('/api/staffing/roll')).toMatchObject({ expected: [{ id: noe.id }], leftOpen: [] });
  await succeeded(admin.post('/api/closures', { firstDay: '2026-12-16', label: 'Grève' }));
  expect(await nanny.read('/api/staffing/roll')).toMatchObject({ expected: [], leftOpen: [{ id: noe.id }] });
  expect((await admin.read('/api/staffing/team')).forgotten).toMatchObject([
    { date: '2026-12-15', person: { id: admin.id } },
  ]);
  expect(await checkIn(admin)).toMatchObject({ adults: 1, own: { since: '11:00' } });
});

test('a shift is made once, a slip leaves nothing, and only an admin corrects', async ({ given, clock }) => {
  const admin = await given.admin();
  const nanny = await given.nanny();
  const personId = nanny.id;
  const herShifts = async () => (await nanny.read('/api/staffing/team')).members[0].shifts;

  await checkIn(nanny);
  await checkOut(nanny);
  expect(await herShifts()).toEqual([]);
  await Promise.all([checkIn(nanny), checkIn(admin, { personId })]);
  clock.advance(hour);
  await checkOut(nanny);
  await checkIn(nanny);
  clock.advance(30 * minute);
  await checkOut(admin, { personId });
  clock.advance(hour);
  await checkOut(nanny);
  const [shift, ...more] = await herShifts();
  expect([shift, more]).toMatchObject([
    { arrival: '10:00', departure: '11:30', minutes: 90, correctedBy: null },
    [],
  ]);
  expect((await nanny.post('/api/staffing/check-in', { personId: admin.id })).body.code).toBe(
    'not_own_shift',
  );

  for (const [fields, code] of [
    [{ arrival: '11:00', departure: '12:00' }, 'shifts_overlap'],
    [{ arrival: '08:00' }, 'shifts_overlap'],
    [{ arrival: '09:00', departure: '08:00' }, 'departure_before_arrival'],
    [{ arrival: '12:00', departure: '13:00' }, 'time_in_future'],
    [{ arrival: '02:30', date: '2026-03-29' }, 'time_skipped'],
  ])
    expect((await admin.post('/api/shifts', { personId, date: '2026-12-15', ...fields })).body.code).toBe(
      code,
    );
  expect(await succeeded(admin.put(`/api/shifts/${shift.id}`, { arrival: '07:45' }))).toMatchObject({
    departure: '11:30',
    minutes: 225,
    correctedBy: 'Claire Fontaine',
  });
  const longNight = { personId, date: '2026-10-25', arrival: '01:00', departure: '04:00' };
  expect((await succeeded(admin.post('/api/shifts', longNight))).minutes).toBe(240);
});

test('an admin who becomes a nanny counts once, and a nanny who has left not at all', async ({
  given,
  clock,
}) => {
  const admin = await given.admin();
  const nanny = await given.nanny();
  await checkIn(admin, { withChildren: true });
  await checkIn(nanny);
  clock.advance(hour);
  await succeeded(admin.post('/api/nannies', { name: admin.name, userId: admin.id }));
  await succeeded(admin.delete(`/api/nannies/${nanny.id}`));
  expect(await checkIn(admin)).toMatchObject({ adults: 1, own: { since: '10:00' } });
  expect((await admin.read('/api/staffing/team')).members).toMatchObject([
    { name: admin.name, shifts: [{}] },
    { name: nanny.name, shifts: [{}] },
  ]);
});

test('an admin’s hours outlive her account, without her name', async ({ given }) => {
  const admin = await given.admin();
  const deputy = await succeeded(
    admin.post('/api/admins', { name: 'Odile Marchand', email: `${crypto.randomUUID()}@example.org` }),
  );
  const shift = { personId: deputy.id, date: '2026-12-11', arrival: '08:00', departure: '12:00' };
  await succeeded(admin.post('/api/shifts', shift));
  await succeeded(admin.delete(`/api/admins/${deputy.id}`));

  expect((await admin.read('/api/staffing/team?date=2026-12-11')).members).toMatchObject([
    { name: 'Ancien membre de la direction', shifts: [{ minutes: 240 }] },
    { name: admin.name, shifts: [] },
  ]);
  expect(namesOf((await admin.read('/api/staffing/team')).members)).toEqual([admin.name]);
});

test('the monthly sheet adds up the hours, and gives no reason for an absence', async ({ given }) => {
  const { admin, nanny, child } = await givenFamily(given);
  await given.plan(child, nanny, ['2026-12-09', '2026-12-10', '2026-12-11', '2026-12-14']);
  await succeeded(
    admin.post('/api/absences', { childId: child.id, firstDay: '2026-12-09', reason: 'hospitalisation' }),
  );
  for (const [type, at] of [
    ['arrival', '11T08:20'],
    ['departure', '11T11:00'],
    ['arrival', '11T14:00'],
    ['departure', '11T17:10'],
    ['arrival', '14T09:05'],
  ])
    await record(admin, child, type, `2026-12-${at}:00+01:00`);
  await succeeded(
    admin.post('/api/shifts', {
      personId: nanny.id,
      date: '2026-12-11',
      arrival: '08:00',
      departure: '17:30',
    }),
  );

  const text = await textOfPdf((await admin.get('/api/staffing/sheet')).bytes);
  expect(text).toContain('Feuille de présence · décembre 2026');
  expect(text).toMatch(/Zoé Lefèvre A – 08:20\* 17:10 09:05 \? 2 5 h 50/);
  expect(text).toMatch(/Hélène Roux 08:00 17:30 1 9 h 30/);
  expect(text).not.toMatch(/hospital/i);
  expect(await textOfPdf((await admin.get('/api/staffing/sheet?month=2026-02')).bytes)).toContain(
    'Aucune présence',
  );
});
