import { weekOf } from '#test/support/given.ts';
import { thisMonth } from './installation.ts';
import { succeeded } from '#test/support/client.ts';
import { sql } from 'drizzle-orm';
import { medianOf } from './timing.ts';
import { inCenter } from '#server/platform/scope.ts';
import { figure } from './report.ts';
import { daysOfYear, yearOf } from '#contract/days.ts';
import { clearCheckedMonths } from '#server/features/money/billing/stale.ts';

/* The CAF's year, on the reference centre as a crèche really fills it. */

/** Gives each child a PSU contract and a visit on every planned day of last year, whose months are then closed. */
export async function liveLastYear(admin, services) {
  const year = yearOf(thisMonth) - 1;
  const { start, end } = daysOfYear(year);
  for (const [rank, { id, guardians }] of (await admin.read('/api/children')).entries()) {
    await succeeded(
      admin.put(`/api/households/${guardians[0].parentId}/${start}`, {
        monthlyResources: 1500 + 70 * rank,
        children: 2,
      }),
    );
    await succeeded(
      admin.post('/api/contracts', {
        childId: id,
        tariff: 'psu',
        firstDay: start,
        lastDay: end,
        weeks: [weekOf([1, 2, 3, 4, 5])],
      }),
    );
  }
  await services.database.inCenter(admin.centerId, (tx) =>
    tx.execute(sql`insert into visits (child_id, date, arrived_at, left_at)
      select child_id, date, (date + time '08:10' + random() * interval '1 hour') at time zone 'Europe/Paris',
        (date + time '16:40' + random() * interval '1 hour') at time zone 'Europe/Paris'
      from assignments where date between ${start} and ${end}`),
  );
  for (let month = 1; month <= 12; month++)
    await succeeded(admin.post(`/api/payment-history/${year}/${month}/close`));
  await inCenter(services, admin.centerId, clearCheckedMonths);
}

export async function reportYear({ url, cookie }, floor) {
  const year = yearOf(thisMonth) - 1;
  for (const [name, path, budget] of [
    ['the yearly report', `report/${year}`, 320],
    ['the declaration', `declarations/${year}?kind=actual`, 320],
    ['the activity report, as a PDF', `activity/${year}/pdf`],
  ])
    figure(
      `${name}: time`,
      (await medianOf(`${url}/api/allowances/${path}`, cookie, floor)).ms,
      ' ms',
      budget,
    );
}
