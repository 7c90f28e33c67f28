/* The reference centre as a crèche really fills it: sections, PSU contracts, visits, logs, invoices and payments. */
import { sql } from 'drizzle-orm';
import { addMonths, firstDayOf, lastDayOf } from '#contract/days.ts';
import { clearCheckedMonths } from '#server/features/money/billing/stale.ts';
import { inCenter } from '#server/platform/scope.ts';
import { succeeded } from '#test/support/client.ts';
import { password, weekOf } from '#test/support/given.ts';
import { addSection, placeIn } from '#test/support/sections.ts';
import { monthPath, thisMonth, today } from './installation.ts';

async function signContracts(admin, firstMonth) {
  const start = firstDayOf(firstMonth);
  const { rows } = await admin.read('/api/tariffs/psu/scale');
  const { from, floor, ceiling, collective, family } = rows.toSorted((a, b) =>
    a.from.localeCompare(b.from),
  )[0];
  if (start < from)
    await succeeded(admin.put(`/api/tariffs/psu/scale/${start}`, { floor, ceiling, collective, family }));

  const sections = [];
  for (const name of ['Bébés', 'Moyens', 'Grands']) sections.push(await addSection(admin, name, 20));
  for (const [rank, child] of (await admin.read('/api/children')).entries()) {
    await placeIn(admin, child, sections[rank % 3], start);
    for (let month = firstMonth; month <= thisMonth; month = addMonths(month, 12)) {
      const household = { monthlyResources: 1500 + 70 * rank, children: 2 };
      const firstDay = firstDayOf(month);
      await succeeded(admin.put(`/api/households/${child.guardians[0].parentId}/${firstDay}`, household));
      const terms = { firstDay, lastDay: lastDayOf(addMonths(month, 11)), weeks: [weekOf([1, 2, 3, 4, 5])] };
      await succeeded(admin.post('/api/contracts', { childId: child.id, tariff: 'psu', ...terms }));
    }
  }
}

const inParis = (time) => sql.raw(`(date + ${time}) at time zone 'Europe/Paris'`);

/** Each planned day gets a visit, its two events and eight log entries, all in the audit trail. Today's are still open, and one child has yet to come. */
const daysBySql = (accountId, lateChildId) => [
  sql`select setseed(0.5)`,
  sql`insert into visits (child_id, date, arrived_at, left_at)
      select child_id, date, ${inParis(`time '08:10' + random() * interval '1 hour'`)},
        case when date < ${today} then ${inParis(`time '16:40' + random() * interval '1 hour'`)} end
      from assignments where date < ${today} or (date = ${today} and child_id <> ${lateChildId}) order by date`,
  sql`insert into attendance_events (id, child_id, type, at, date, author_name, received_at)
      select event.id, child_id, type, at, date, 'Hélène Roux', at
      from visits, lateral (values (id, 'arrival', arrived_at), (gen_random_uuid(), 'departure', left_at)) event (id, type, at)
      where at is not null order by at`,
  sql`insert into log_entries (child_id, kind, at, date, nappy, author_name)
      select child_id, 'nappy', arrived_at + rank * interval '45 minutes', date, 'wet', 'Hélène Roux'
      from visits, generate_series(1, 8) rank order by 3`,
  sql`insert into audit_events (at, account_id, action, subject_id)
      select at, ${accountId}::uuid, action, id::text from (
        select at, 'attendance.record' as action, id from attendance_events
        union all select at, 'log_entry.create', id from log_entries) done order by at`,
];

/** Every family pays, but for the last month. */
async function closeMonths(admin, firstMonth) {
  for (let month = firstMonth; month < thisMonth; month = addMonths(month, 1)) {
    const { issued } = await succeeded(admin.post(`${monthPath(month)}/close`));
    if (month === addMonths(thisMonth, -1)) return;
    const payments = issued.map(({ recordId, total }) => ({
      parentId: recordId.split('_')[1],
      amount: total,
      method: 'transfer',
      date: firstDayOf(addMonths(month, 1)),
    }));
    await succeeded(admin.post('/api/payments', { payments }));
  }
}

/** What `install` takes: that many whole years, then this month. */
export function workingCenter(years) {
  const firstMonth = addMonths(thisMonth, -12 * years);
  return {
    firstMonth,
    async fill(admin, services, given) {
      await signContracts(admin, firstMonth);
      const { id } = await admin.read('/api/user/me');
      const [{ guardians }, lateChild] = await admin.read('/api/children');
      await services.database.inCenter(admin.centerId, async (tx) => {
        for (const query of daysBySql(id, lateChild.id)) await tx.execute(query);
      });
      await services.database.jobsConnection.db.executeSql('analyze');
      await closeMonths(admin, firstMonth);
      await inCenter(services, admin.centerId, clearCheckedMonths);

      const { email, userId } = await admin.read(`/api/parent/${guardians[0].parentId}`);
      const { url } = await succeeded(admin.post(`/api/users/${userId}/invitation`, {}));
      const token = new URL(url).searchParams.get('token');
      await succeeded(given.visitor().post('/api/auth/accept-invite', { token, password }));
      return { email: admin.email, parentCookie: (await given.signIn(email)).cookie };
    },
  };
}
