import { readFileSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { addMonths, dayAt, firstDayOf, lastDayOf, monthOf } from '#contract/days.ts';
import { systemClock } from '#server/platform/clock.ts';
import { parseConfig } from '#server/platform/config/config.ts';
import { createLog } from '#server/platform/log.ts';
import { startServer } from '#server/server.ts';
import { serve } from '#test/support/command.ts';
import { temporaryFolder } from '#test/support/data-folder.ts';
import { pictures, publish } from '#test/support/feed.ts';
import { createGiven } from '#test/support/given.ts';
import { startMailServer } from '#test/support/mail-server.ts';
import { newDatabase } from '#test/support/postgres.ts';
import { referenceCenter } from '#test/support/reference-center.ts';

export const today = dayAt(new Date(), 'Europe/Paris');
export const thisMonth = monthOf(today);
export const monthPath = (month) => `/api/payment-history/${month.replace('-', '/')}`;

/** Each call with its budgets on the reference centre: multiples of the floor, statements, and kB. */
export const calls = [
  { name: 'user/me', path: '/api/user/me', times: 7, statements: 5, isPaged: true },
  { name: 'children', path: '/api/children', times: 15, statements: 7, kB: 70 },
  { name: 'nannies', path: '/api/nannies', times: 15, statements: 6, kB: 12 },
  { name: 'feed', path: '/api/feed', times: 15, statements: 7, isPaged: true },
  {
    name: 'assignments, a month',
    path: `/api/assignments?start=${firstDayOf(thisMonth)}&end=${lastDayOf(thisMonth)}`,
    times: 35,
    statements: 5,
    kB: 320,
  },
  { name: 'payment-history, a draft month', path: monthPath(thisMonth), times: 45, statements: 12 },
];

/** Copies the centre's one post, with its photo, and gives each three likes and two comments. */
const postsBySql = (count) => [
  sql`insert into posts (author_id, text, no_child, created_at)
      select author_id, text, no_child, created_at from posts, generate_series(2, ${count}::int)`,
  sql`insert into post_media (post_id, kind, width, height, uploaded_bytes, file_id, thumbnail_id)
      select p.id, kind, width, height, uploaded_bytes, file_id, thumbnail_id
      from posts p join post_media m on m.post_id <> p.id`,
  sql`insert into post_likes (post_id, account_id, liked)
      select p.id, a.id, true from posts p, (select id from accounts limit 3) a`,
  sql`insert into post_comments (post_id, author_id, text, created_at)
      select p.id, a.id, 'Merci pour cette belle photo !', now() from posts p, (select id from accounts limit 2) a`,
];

/** Seeds through a server in this process, which is also the only way to count its statements. */
async function seed(settings, { size = 1, firstMonth = addMonths(thisMonth, -11), fill }) {
  const config = parseConfig({ ...settings, LOG_LEVEL: 'error' });
  let seen = [];
  const observeStatements = (statement) => seen.push(statement);
  const server = await startServer({ config, clock: systemClock, log: createLog(config), observeStatements });
  const { database, jobs } = server.services;
  await jobs.stop();

  const given = createGiven(server.address);
  const admin = await referenceCenter(given, thisMonth, { firstMonth, teams: 12 * size });
  await publish(admin, pictures(1, { text: 'Atelier peinture ce matin, avec les grands.', noChild: true }));
  const filled = await fill?.(admin, server.services, given);
  await database.inCenter(admin.centerId, async (tx) => {
    for (const query of postsBySql(500 * size)) await tx.execute(query);
    await tx.execute(sql`delete from pgboss.job`);
    await tx.execute(sql`delete from emails`);
  });
  await database.jobsConnection.db.executeSql('vacuum (analyze)');

  const statements = new Map();
  for (const { path } of calls) {
    seen = [];
    await admin.read(path);
    statements.set(path, seen);
  }
  await server.stop();
  return { cookie: admin.cookie, statements, ...filled };
}

/** The built server, on a database that holds the reference centre from `firstMonth`, at `size` times its size. `fill` adds to it. */
export async function install(postgresUrl, center) {
  const folder = await temporaryFolder();
  const settings = {
    PORT: '0',
    DATA_DIR: folder.path,
    ...(postgresUrl && { DATABASE_URL: await newDatabase(postgresUrl) }),
    GEOCODER_URL: 'off',
    SUBSCRIPTIONS: 'off',
    TRUST_PROXY: 'loopback',
    RATE_LIMIT: '10000000',
  };
  const seeded = await seed(settings, center);
  const mail = await startMailServer({ keeps: false });
  const server = await serve({ ...settings, SMTP_URL: mail.url, MAIL_FROM: 'bench@example.org' });
  return {
    ...seeded,
    url: server.url,
    databaseUrl: settings.DATABASE_URL,
    /** The most that the process has held, in MB. It needs Linux. */
    peakMemory: () =>
      Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1]) / 1024,
    remove: () => server.stop().then(mail.stop).then(folder.remove),
  };
}
