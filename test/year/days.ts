import { uniqueEmail, weekOf } from '#test/support/given.ts';
import { succeeded } from '#test/support/client.ts';
import { newEvent } from '#test/support/attendance.ts';
import { minuteOfDay, timeOfMinute } from '#contract/hours.ts';
import { instantAt } from '#contract/clock-time.ts';
import { addDays } from '#contract/days.ts';

/* What the crèche does, by day, week and season. */

const familyOf = ({ families }, childId) =>
  [...families.values()].find(({ children }) => children.some(({ id }) => id === childId));

export async function liveDay(creche, date) {
  const { server, given, admin, upTo, write, post } = creche;
  if ((await admin.read(`/api/closures/days?start=${date}&end=${date}`)).length > 0) return;
  const coming = [];
  for (const day of await admin.read(`/api/assignments?start=${date}&end=${date}`)) {
    const childId = day.child.id;
    const fate = upTo(40);
    if (fate === 0)
      await write(await given.signIn(familyOf(creche, childId).email), 'POST', '/api/absences', {
        childId,
        firstDay: date,
      });
    else if (fate === 1) await post('/api/absences', { childId, firstDay: date, reason: 'hospitalisation' });
    else coming.push(day);
  }
  server.clock.set(instantAt(date, '19:30', 'Europe/Paris'));
  for (const { child, hours } of coming)
    for (const { start, end } of hours)
      for (const [type, time] of [
        ['arrival', start],
        ['departure', end],
      ]) {
        const at = instantAt(date, timeOfMinute(minuteOfDay(time) + upTo(41) - 20), 'Europe/Paris');
        await post('/api/attendance/events', newEvent(child, type, at.toISOString()));
      }
}

/** Next week's rota is proposed twice a year, and otherwise copied. One family asks for one more day. */
export async function planNextWeek(creche, monday) {
  const { given, admin, families, upTo, write, post } = creche;
  const week = addDays(monday, 7);
  const { shifts } = ['2027-01-11', '2027-09-06'].includes(week)
    ? await succeeded(admin.post('/api/rota/proposal', { week }))
    : await admin.read(`/api/rota/weeks/${monday}`).then((rota) => ({
        shifts: rota.shifts.map((shift) => ({ ...shift, date: addDays(shift.date, 7) })),
      }));
  await post(`/api/rota/weeks/${week}`, { shifts, publish: true, insist: true });

  const date = addDays(week, upTo(5));
  const planned = new Set(
    (await admin.read(`/api/assignments?start=${date}&end=${date}`)).map(({ child }) => child.id),
  );
  const enrolled = new Set(
    (await admin.read(`/api/assignments?start=${week}&end=${addDays(week, 4)}`)).map(({ child }) => child.id),
  );
  const free = [...families.values()]
    .flatMap(({ children }) => children)
    .filter(({ id }) => enrolled.has(id) && !planned.has(id));
  if (free.length === 0 || (await admin.read(`/api/closures/days?start=${date}&end=${date}`)).length > 0)
    return;
  const childId = free[upTo(free.length)].id;
  const { id } = await write(await given.signIn(familyOf(creche, childId).email), 'POST', '/api/bookings', {
    childId,
    date,
    start: '09:00',
    end: '16:00',
  });
  await post(`/api/bookings/${id}/accept`, { insist: true });
}

/** In May, those who do not start school are renewed and moved up, and the waiting list fills what is left. */
export async function prepareSeptember({ admin, upTo, post, meetFamilies }) {
  const period = { from: '2027-09-01', until: '2028-07-31' };
  const staying = (await admin.read('/api/children')).filter(({ birthDate }) => birthDate >= '2025-01-01');
  const contractIds = (await admin.read('/api/contracts'))
    .filter(({ child }) => staying.some(({ id }) => id === child.id))
    .map(({ id }) => id);
  await post('/api/contracts/renewals', {
    firstDay: period.from,
    lastDay: period.until,
    contractIds,
    movesUp: true,
  });
  for (const [rank, name] of ['Iris', 'Hugo', 'Yaël', 'Mila', 'Sacha', 'Romy', 'Pablo', 'Kenza'].entries())
    await post('/api/applications', {
      ...period,
      childName: `${name} Fabre${rank}`,
      birthDate: addDays('2026-11-01', upTo(180)),
      weeks: [weekOf([1, 2, 3, 4, 5].slice(upTo(3)))],
      guardians: [{ name: `Camille Fabre${rank}`, email: uniqueEmail('camille') }],
    });
  const { chosen } = await succeeded(
    admin.post('/api/admissions/proposal', { ...period, assumesRenewals: true }),
  );
  await post('/api/admissions/offers', { offers: chosen });
  for (const { id } of chosen) await post(`/api/applications/${id}/accept`);
  await meetFamilies(period.from);
}
