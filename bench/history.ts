/* What five years of history cost: the working centre at five years, against the same at one. */
import { addDays, addMonths, firstDayOf, lastDayOf, mondayOf, yearOf } from '#contract/days.ts';
import { createClient } from '#test/support/client.ts';
import { monthPath, thisMonth, today } from './installation.ts';
import { figure } from './report.ts';
import { medianOf, mediansInTurns } from './timing.ts';

const year = yearOf(thisMonth);
const week = `start=${mondayOf(today)}&end=${addDays(mondayOf(today), 6)}`;
const lastMonth = addMonths(thisMonth, -1);

/** What the screens read. `{child}` and `{parent}` are the first child and their first guardian. */
const adminsCalls = [
  '/api/user/me',
  '/api/dashboard',
  '/api/todo',
  `/api/assignments?start=${firstDayOf(thisMonth)}&end=${lastDayOf(thisMonth)}`,
  '/api/today',
  '/api/staffing',
  '/api/meals',
  '/api/week',
  `/api/occupancy?${week}`,
  '/api/occupancy/outlook',
  '/api/absences',
  '/api/bookings',
  '/api/children',
  '/api/children/{child}',
  '/api/children/{child}/billing',
  '/api/children/{child}/timeline',
  '/api/files',
  '/api/nannies',
  '/api/parent/admin',
  '/api/parent/{parent}/account',
  '/api/search?q=lef',
  '/api/contracts?period=current',
  '/api/households',
  monthPath(thisMonth),
  monthPath(lastMonth),
  '/api/payment-history/balances',
  '/api/payment-history/stale',
  '/api/payment-history/trend',
  '/api/journals/aged-balances',
  '/api/direct-debits/preview',
  `/api/certificates/${year}`,
  `/api/allowances/report/${year}`,
  '/api/audit-trail',
  '/api/audit-trail?kind=money',
  '/api/audit-trail?about={child}',
  '/api/notifications',
];
const parentsCalls = [
  '/api/parent/today',
  '/api/parent/children',
  '/api/parent/billing',
  '/api/notifications',
];

async function firstFamilyOf({ url, cookie }) {
  const [{ id, guardians }] = await createClient(url, { cookie }).read('/api/children');
  return { child: id, parent: guardians[0].parentId };
}

export async function reportHistory(young, old) {
  const sites = [];
  for (const site of [young, old]) sites.push({ ...site, ids: await firstFamilyOf(site) });
  for (const [cookie, paths] of Object.entries({ cookie: adminsCalls, parentCookie: parentsCalls })) {
    for (const path of paths) {
      const calls = sites.map((site) => ({
        url: site.url + path.replace(/\{(\w+)\}/, (_, name) => site.ids[name]),
        cookie: site[cookie],
      }));
      const [before, after] = await mediansInTurns(calls);
      const name = path.replace('/api/', '').replace(/\?start.*/, '');
      figure(name, after / before, '×', 1.2, `${before.toFixed(1)} ms, then ${after.toFixed(1)} ms`);
    }
  }
}

export async function reportWorkingCenter(site, floor) {
  const { url, cookie } = site;
  const { parent } = await firstFamilyOf(site);
  for (const [name, path, budget, body] of [
    ['the day’s screen', '/api/today', 35],
    ['a week of occupancy', `/api/occupancy?${week}`, 35],
    ['the to-do list', '/api/todo', 35],
    ['recording a payment', `/api/parent/${parent}/payments`, 15, { amount: 0.01, method: 'cash' }],
  ]) {
    const { ms, floorMs } = await medianOf(url + path, cookie, floor, body);
    figure(name, ms / floorMs, '×', budget, `${ms.toFixed(2)} ms, floor ${floorMs.toFixed(2)} ms`);
  }
  for (const [name, path, budget] of [
    ['a year of occupancy', `/api/occupancy?start=${addDays(today, -364)}&end=${today}`, 300],
    ['the yearly report', `/api/allowances/report/${year - 1}`, 320],
    ['the declaration', `/api/allowances/declarations/${year - 1}?kind=actual`, 320],
    ['the activity report, as a PDF', `/api/allowances/activity/${year - 1}/pdf`],
  ])
    figure(name, (await medianOf(url + path, cookie, floor)).ms, ' ms', budget);
}
