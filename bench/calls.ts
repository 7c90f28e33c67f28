import { calls } from './installation.ts';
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
