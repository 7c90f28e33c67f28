import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { join } from 'node:path';

const agent = new Agent({ keepAlive: true });
/** In seconds. V8 takes a few hundred calls to compile a route. */
const warmUp = 3;

/** Not `fetch`, which alone costs more than the floor and would flatter every multiple of it. */
export function send(url, cookie = '', body) {
  const start = performance.now();
  const headers = { cookie, ...(body && { 'content-type': 'application/json' }) };
  return new Promise((resolve, reject) => {
    const call = request(url, { agent, headers, method: body ? 'POST' : 'GET' }, (answer) => {
      let bytes = 0;
      answer.on('data', (chunk) => (bytes += chunk.length)).on('error', reject);
      answer.on('end', () => {
        if (answer.statusCode < 300) resolve({ ms: performance.now() - start, bytes });
        else reject(new Error(`${new URL(url).pathname} answered ${answer.statusCode}`));
      });
    });
    call.on('error', reject).end(body && JSON.stringify(body));
  });
}

export const percentile = (times, rank) => times.toSorted((a, b) => a - b)[Math.floor(times.length * rank)];

/** Calls one after another for `seconds`, and at least five times. */
export async function timesOf(url, cookie, seconds, body) {
  const times = [];
  const end = performance.now() + seconds * 1000;
  while (times.length < 5 || performance.now() < end) times.push((await send(url, cookie, body)).ms);
  return times;
}

export async function startFloor(databaseUrl) {
  const child = fork(join(import.meta.dirname, 'floor-server.ts'), [databaseUrl]);
  const [url] = await once(child, 'message');
  await timesOf(url, '', warmUp);
  return { url, stop: () => child.kill() };
}

/** The median of warm calls. They take turns with the floor's, so that both meet the same machine. */
export async function medianOf(url, cookie, floor, body) {
  await timesOf(url, cookie, warmUp, body);
  const [times, floorTimes] = [[], []];
  for (let round = 0; round < 4; round++) {
    times.push(...(await timesOf(url, cookie, 0.4, body)));
    floorTimes.push(...(await timesOf(floor.url, '', 0.1)));
  }
  return { ms: percentile(times, 0.5), floorMs: percentile(floorTimes, 0.5) };
}

/** The median of each call. They take turns one by one, so that they meet the same machine and are as warm. */
export async function mediansInTurns(calls) {
  const times = calls.map(() => []);
  const end = performance.now() + 2500;
  while (times[0].length < 10 || performance.now() < end) {
    for (const [index, { url, cookie }] of calls.entries()) times[index].push((await send(url, cookie)).ms);
  }
  return times.map((all) => percentile(all.slice(all.length / 2), 0.5));
}

/** Times a long call, and gives the p99 of another's calls meanwhile, as a multiple of its idle one. */
export async function whileOthersCall(url, { cookie }, work) {
  const me = `${url}/api/user/me`;
  const idle = percentile(await timesOf(me, cookie, 1), 0.99);
  const start = performance.now();
  const state = { seconds: 0 };
  const working = work().finally(() => (state.seconds = (performance.now() - start) / 1000));
  const times = [];
  while (state.seconds === 0)
    times.push((await new Promise((resolve) => setTimeout(resolve, 20)).then(() => send(me, cookie))).ms);
  return {
    answer: await working,
    seconds: state.seconds,
    slowdown: percentile(times, 0.99) / idle,
    slowest: Math.max(...times),
  };
}
