import { addDays, lastDayOf, mondayOf } from '#contract/days.ts';
import { calls, thisMonth } from './installation.ts';
import { figure } from './report.ts';
import { medianOf, send } from './timing.ts';

export async function timeCalls({ url, cookie }, floor) {
  const timed = [];
  for (const call of calls) timed.push({ ...call, ...(await medianOf(url + call.path, cookie, floor)) });
  return timed;
}

export async function reportCalls(site, timed) {
  for (const { name, path, times, statements, kB, ms, floorMs } of timed) {
    const detail = `${ms.toFixed(2)} ms, floor ${floorMs.toFixed(2)} ms`;
    figure(`${name}: time`, ms / floorMs, '×', times, detail);
    figure(`${name}: statements`, site.statements.get(path).length, '', statements);
    figure(`${name}: size`, (await send(site.url + path, site.cookie)).bytes / 1000, ' kB', kB);
  }
}

/** Compares multiples of the floor, so that a machine that speeds up or slows down in between changes nothing. */
export function reportGrowth(timed, alone, budgetOf) {
  for (const [index, call] of timed.entries()) {
    const growth = call.ms / call.floorMs / (alone[index].ms / alone[index].floorMs);
    figure(call.name, growth, '×', budgetOf(call), `${call.ms.toFixed(2)} ms`);
  }
}

/** The reference centre's planning ends with this month. */
export async function reportPlanning({ url, cookie }, floor) {
  const end = lastDayOf(thisMonth);
  const monday = addDays(mondayOf(end), -7);
  const time = (path) => medianOf(url + path, cookie, floor);
  for (const [name, path, budget] of [
    ['the day’s screen', '/api/today', 35],
    ['a week of occupancy', `/api/occupancy?start=${monday}&end=${addDays(monday, 6)}`, 35],
    ['the week', `/api/week?date=${monday}`],
  ]) {
    const { ms, floorMs } = await time(path);
    figure(`${name}: time`, ms / floorMs, '×', budget, `${ms.toFixed(2)} ms, floor ${floorMs.toFixed(2)} ms`);
  }
  for (const [name, path, budget] of [
    ['a year of occupancy', `/api/occupancy?start=${addDays(end, -364)}&end=${end}`, 300],
    ['the 18-month outlook', '/api/occupancy/outlook'],
    ['finding room', `/api/occupancy/room?weekdays=1,2,4&from=${end}`],
  ])
    figure(`${name}: time`, (await time(path)).ms, ' ms', budget);
}

/** Half of its credits name a family. */
export async function reportMatching({ url, cookie }) {
  const { parents } = await (await fetch(`${url}/api/parent/admin`, { headers: { cookie } })).json();
  const rows = Array.from(
    { length: 500 },
    (_, rank) =>
      `${lastDayOf(thisMonth)};VIR ${rank % 2 ? parents[rank % parents.length].name : 'TIERS'} ${rank};${100 + rank},50`,
  );
  const body = new FormData();
  body.set('file', new Blob([['Date;Libellé;Montant', ...rows].join('\n')]), 'statement.csv');
  const start = performance.now();
  const { lines } = await (
    await fetch(`${url}/api/bank-statements`, { method: 'POST', headers: { cookie }, body })
  ).json();
  figure(`matching ${lines.length} bank lines, the first time`, performance.now() - start, ' ms', 1000);
}
