import { randomUUID } from 'node:crypto';
import { expect, test } from '#test/support/api.ts';
import { logEntry, newEvent, record } from '#test/support/attendance.ts';
import { succeeded } from '#test/support/client.ts';
import { givenFamily } from '#test/support/reports.ts';

const at = (time, day = 15) => `2026-12-${day}T${time}:00+01:00`;
const iso = (time) => new Date(at(time)).toISOString();

test('a departure ends a nap only while nobody has recorded its end', async ({ given, clock }) => {
  clock.set(at('18:00'));
  const { nanny, parent, child } = await givenFamily(given);
  const napEnd = async () => (await parent.read(`/api/children/${child.id}/timeline`)).entries[0].endedAt;
  await record(nanny, child, 'arrival', at('08:00'));
  const nap = await logEntry(nanny, child, 'nap', at('09:00'));
  const departure = await record(nanny, child, 'departure', at('16:00'));
  expect(await napEnd()).toBe(iso('16:00'));
  await succeeded(nanny.delete(`/api/attendance/events/${departure.id}`));
  expect(await napEnd()).toBeNull();

  const wake = (time) => nanny.put(`/api/daily-log/${nap.id}`, { endedAt: at(time), was: { endedAt: null } });
  await succeeded(wake('10:00'));
  await record(nanny, child, 'departure', at('16:00'));
  expect((await wake('15:00')).body.code).toBe('edit_conflict');
  expect(await napEnd()).toBe(iso('10:00'));
  expect((await nanny.put(`/api/daily-log/${nap.id}`, { at: at('00:00', 14) })).body.code).toBe(
    'nap_too_long',
  );
});

test('any field of an entry can be corrected, and so can who collected', async ({ given }) => {
  const { nanny, child } = await givenFamily(given);
  for (const [kind, first, corrected] of [
    ['meal', { eaten: 'all' }, { eaten: 'half', meal: 'snack' }],
    ['bottle', { millilitres: 90 }, { millilitres: 190 }],
    ['temperature', { celsius: 37.2 }, { celsius: 39.2 }],
    ['nappy', { nappy: 'wet' }, { nappy: 'soiled' }],
    ['mood', { mood: 'calm' }, { mood: 'upset' }],
  ]) {
    const entry = await logEntry(nanny, child, kind, at('09:00'), { ...first, note: 'Gardée' });
    expect((await nanny.put(`/api/daily-log/${entry.id}`, corrected)).body).toEqual({
      ...entry,
      ...corrected,
    });
  }

  await record(nanny, child, 'arrival', at('08:00'));
  const { id } = await record(nanny, child, 'departure', at('09:30'), { collectedBy: 'Papa' });
  await succeeded(
    nanny.post('/api/attendance/corrections', { id: randomUUID(), eventId: id, collectedBy: 'Mamie' }),
  );
  expect((await nanny.read(`/api/children/${child.id}/day`)).visits).toMatchObject([
    { leftAt: iso('09:30'), collectedBy: 'Mamie' },
  ]);
});

test('a nanny who had a child for one day may record that day for a week, and nothing else', async ({
  given,
  clock,
}) => {
  const nanny = await given.nanny();
  const colleague = await given.nanny();
  const child = await given.child();
  await given.plan(child, nanny, ['2026-12-15']);
  await given.plan(child, colleague, ['2026-12-16']);
  const content = {
    childId: child.id,
    nannyId: nanny.id,
    date: '2026-12-15',
    time: '09:00',
    summary: 'Chute',
  };
  const report = await succeeded(nanny.post('/api/reports', content));
  const arrive = async (instant) =>
    (await nanny.post('/api/attendance/events', newEvent(child, 'arrival', instant))).status;

  clock.set(at('08:00', 16));
  expect([await arrive(at('08:00')), await arrive(at('07:30', 16))]).toEqual([201, 404]);
  const nap = await logEntry(nanny, child, 'nap', at('13:00'));
  await succeeded(nanny.put(`/api/daily-log/${nap.id}`, { endedAt: at('14:00') }));
  expect((await nanny.put(`/api/daily-log/${nap.id}`, { at: at('07:00', 16), endedAt: null })).status).toBe(
    404,
  );
  await succeeded(nanny.put(`/api/reports/${report.id}`, { summary: 'Petite chute' }));
  await succeeded(nanny.post('/api/reports', { ...content, time: '17:00' }));
  await succeeded(colleague.post('/api/reports', { ...content, nannyId: colleague.id }));
  expect((await nanny.read('/api/reports')).map(({ nannyId }) => nannyId)).toEqual([nanny.id, nanny.id]);
  expect((await nanny.get(`/api/children/${child.id}`)).status).toBe(404);

  clock.set(at('23:00', 22));
  expect(await arrive(at('08:05'))).toBe(201);
  clock.set(at('08:00', 23));
  expect([await arrive(at('08:10')), await nanny.read('/api/reports')]).toEqual([404, []]);
});
