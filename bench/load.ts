import { setTimeout as pause } from 'node:timers/promises';
import { addMonths, firstDayOf, lastDayOf } from '#contract/days.ts';
import { createClient, succeeded } from '#test/support/client.ts';
import { createGiven } from '#test/support/given.ts';
import { querySql } from '#test/support/postgres.ts';
import { calls, monthPath, thisMonth } from './installation.ts';
import { figure } from './report.ts';
import { percentile, send, timesOf } from './timing.ts';

const together = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

/** Each has an admin, a nanny, and three children planned for a month. */
export async function addSmallCenters({ url, databaseUrl }, count) {
  const month = { start: firstDayOf(thisMonth), end: lastDayOf(thisMonth), weekdays: [1, 2, 3, 4, 5] };
  let left = count;
  await together(3, async () => {
    while (left-- > 0) {
      const given = createGiven(url);
      const admin = await given.admin();
      const nanny = await succeeded(admin.post('/api/nannies', { name: 'Hélène Roux' }));
      const children = await together(3, (rank) =>
        given.child({ parentName: `Parent ${rank}`, nannyIds: [nanny.id] }),
      );
      await succeeded(
        admin.post('/api/assignments/range', { ...month, childIds: children.map(({ id }) => id) }),
      );
    }
  });
  // What autovacuum would have done over the months that they took to come.
  if (databaseUrl) await querySql(databaseUrl, 'vacuum (analyze)');
  await pause(databaseUrl ? 2_000 : 25_000);
}

/** With no pause between calls. Nine in ten are the six timed reads, and the tenth is a like. */
export async function reportManyClients({ url, cookie }, clients, seconds) {
  const { posts } = await createClient(url, { cookie }).read('/api/feed');
  const [me, children, nannies, feed, month, payments] = calls.map(({ path }) => path);
  const reads = [me, feed, children, me, month, feed, nannies, me, payments];
  const times = [];
  let errors = 0;
  const end = performance.now() + seconds * 1000;
  await together(clients, async (client) => {
    const like = `/api/feed/${posts[client % posts.length].id}/like`;
    for (let turn = client; performance.now() < end; turn++) {
      const read = reads[turn % 10];
      await send(url + (read ?? like), cookie, read ? undefined : {}).then(
        ({ ms }) => times.push(ms),
        () => (errors += 1),
      );
    }
  });
  figure('errors', errors, '', 0);
  figure('calls a second', times.length / seconds);
  figure('p99', percentile(times, 0.99), ' ms');
}

/** A bystander asks for the feed, one call after another, from the closing until the last PDF is made. */
export async function reportClosing({ url, cookie }) {
  const admin = createClient(url, { cookie });
  const month = monthPath(addMonths(thisMonth, -1));
  const feed = `${url}/api/feed`;
  const idle = percentile(await timesOf(feed, cookie, 10), 0.99);

  const start = performance.now();
  const times = [];
  const state = { isDone: false };
  const bystander = (async () => {
    while (!state.isDone) times.push(...(await timesOf(feed, cookie, 0.2)));
  })();
  const { issued } = await succeeded(admin.post(`${month}/close`));
  figure(`${issued.length} invoices issued in`, (performance.now() - start) / 1000, ' s');
  while ((await admin.read(`${month}/delivery`)).pending > 0) await pause(1000);
  state.isDone = true;
  await bystander;

  const busy = percentile(times, 0.99);
  figure('their PDFs made and mailed in', (performance.now() - start) / 1000, ' s');
  const detail = `${busy.toFixed(1)} ms, idle ${idle.toFixed(1)} ms, slowest ${percentile(times, 0.999_999).toFixed(0)} ms`;
  figure('p99 of other calls, against idle', busy / idle, '×', 5, detail);
}
