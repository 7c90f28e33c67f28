import { describe, expect, onTestFinished, test } from 'vitest';
import { listen, logEntry } from '#test/support/attendance.ts';
import { createClient, succeeded } from '#test/support/client.ts';
import { temporaryFolder } from '#test/support/data-folder.ts';
import { password, uniqueEmail } from '#test/support/given.ts';
import { startMailServer } from '#test/support/mail-server.ts';
import { samples, sendChunk, signFor } from '#test/support/media.ts';
import { freePort } from '#test/support/command.ts';
import { startPostgres } from '#test/support/postgres.setup.ts';
import { newDatabase, querySql } from '#test/support/postgres.ts';
import { folder, start } from '#test/support/processes.ts';
import { startS3 } from '#test/support/s3.ts';
import { findPostgres, findRclone } from '../../scripts/steps/find-programs.js';

const eventually = (read) => expect.poll(read, { timeout: 90_000, interval: 200 });
const on = ({ url }, { cookie }) => Object.assign(createClient(url), { cookie });
const child = (name) => ({ name, sexe: 'feminin', birthDate: '2024-02-29' });
const namesOn = async (client) => (await client.read('/api/children')).map(({ name }) => name);

/** Two instances, started together on an empty database, that share no folder. */
async function startInstallation() {
  const [postgres, s3, mail] = await Promise.all([startPostgres(), startS3(), startMailServer()]);
  onTestFinished(postgres.remove);
  onTestFinished(mail.stop);
  const DATABASE_URL = await newDatabase(postgres.url);
  const shared = { ...s3.settings, DATABASE_URL, SMTP_URL: mail.url, MAIL_FROM: 'mail@example.org' };
  const startOne = async (own) => start({ ...shared, ...own, DATA_DIR: await folder(temporaryFolder) });
  const METRICS_PORT = await freePort();
  const [a, b] = await Promise.all([startOne(), startOne({ METRICS_PORT })]);
  const metrics = async () => (await fetch(`http://127.0.0.1:${METRICS_PORT}/metrics`)).text();
  return { a, b, postgres, s3, mail, metrics, query: (text) => querySql(DATABASE_URL, text) };
}

describe.runIf(findPostgres() && findRclone())('two instances', { timeout: 300_000 }, () => {
  test('a write sent to both under one key is done once', async () => {
    const { a, b } = await startInstallation();
    const admin = await a.given.admin();
    for (const name of ['Alma', 'Inès', 'Zoé']) {
      const answers = await Promise.all(
        [admin, on(b, admin)].map((client) =>
          succeeded(client.post('/api/children', child(name), { 'idempotency-key': encodeURI(name) })),
        ),
      );
      expect(answers[1]).toEqual(answers[0]);
    }
    expect(await namesOn(admin)).toEqual(['Alma', 'Inès', 'Zoé']);
  });

  test('one is killed in mid-work, and no acknowledged write, job or upload is lost', async () => {
    const { a, b, mail, query } = await startInstallation();
    const admin = await a.given.admin();
    const survivor = on(b, admin);

    const { bytes } = samples.mp4;
    const { uploadUrl, storagePath } = await signFor(admin, samples.mp4);
    await succeeded(sendChunk(admin, a.url + uploadUrl, bytes.subarray(0, 1000)));

    // Each instance takes one invitation, and waits for the mail server with it.
    const release = mail.hold();
    const invited = [1, 2, 3].map(() => uniqueEmail());
    for (const email of invited) await succeeded(admin.post('/api/parent', { name: 'Anaïs', email }));
    await eventually(() => mail.held).toBe(2);

    const acknowledged = [];
    async function keepWriting(writer) {
      for (let rank = 0; ; rank++) {
        const name = `Child ${writer}-${rank}`;
        await succeeded(admin.post('/api/children', child(name)));
        if (acknowledged.push(name) === 20) void a.stop('SIGKILL');
      }
    }
    await Promise.allSettled([1, 2, 3, 4].map(keepWriting));
    release();
    expect(acknowledged.length).toBeGreaterThanOrEqual(20);
    expect(await namesOn(survivor)).toEqual(expect.arrayContaining(acknowledged));

    expect((await survivor.get(uploadUrl)).headers.get('upload-offset')).toBe('1000');
    await succeeded(sendChunk(admin, b.url + uploadUrl, bytes.subarray(1000), { offset: 1000 }));
    const { medias } = await succeeded(
      survivor.post('/api/feed', { storagePaths: [storagePath], noChild: true }),
    );
    const whole = await survivor.get(medias[0].url);
    const part = await survivor.get(medias[0].url, { range: 'bytes=100-199' });
    expect([whole.status, part.status, part.bytes]).toEqual([200, 206, whole.bytes.subarray(100, 200)]);
    expect([...whole.headers.keys()].filter((name) => name.startsWith('x-amz'))).toEqual([]);

    const delivered = () => invited.filter((to) => mail.received.some((it) => it.recipients.includes(to)));
    await eventually(delivered).toHaveLength(2);
    // Spares the test the half minute after which the dead instance's heartbeat counts as missed.
    await query(`update pgboss.job set heartbeat_on = now() - interval '1 minute' where state = 'active'`);
    await eventually(delivered).toEqual(invited);
  });

  test('they share sign-ins, limits and live updates, and ride out a restart of PostgreSQL', async () => {
    const { a, b, postgres, s3, mail, metrics } = await startInstallation();
    const [admin, zoe] = [await a.given.admin(), await a.given.child()];
    const clients = [a, b].map((instance) => on(instance, admin));
    const statuses = (path) => Promise.all(clients.map(async (client) => (await client.get(path)).status));
    async function hearsAcross() {
      const stream = await listen(b.url, admin);
      await logEntry(admin, zoe, 'mood', new Date().toISOString(), { mood: 'happy' });
      await eventually(stream.changes).toHaveLength(1);
      stream.close();
    }
    await hearsAcross();

    const signIn = ({ url }, secret) =>
      createClient(url).post('/api/auth/login', { email: admin.email, password: secret });
    for (let tries = 0; tries < 10; tries++)
      expect((await signIn([a, b][tries % 2], 'wrong')).status).toBe(401);
    expect((await signIn(a, password)).status).toBe(429);

    expect(await metrics()).toMatch(
      /seconds_count{method="POST",route="\/api\/auth\/login",status="401"} 5\n/,
    );
    expect(await metrics()).toMatch(/^frimousse_jobs{lane="messages",state="failed"} 0$/m);
    expect((await clients[1].get('/metrics')).status).toBe(404);

    postgres.stop();
    for (const client of clients) {
      const { status, headers, body } = await client.post('/api/children', child('During the outage'));
      expect([status, headers.get('retry-after'), body.code]).toEqual([503, '5', 'unavailable']);
    }
    expect(await statuses('/api/ready')).toEqual([503, 503]);
    expect(await metrics()).toContain('frimousse_service_up{service="database"} 0');

    postgres.start();
    expect(await statuses('/api/ready')).toEqual([200, 200]);
    expect(await namesOn(clients[1])).toEqual([zoe.name]);
    const email = uniqueEmail();
    await succeeded(admin.post('/api/parent', { name: 'Anaïs', email }));
    await eventually(() => mail.received.flatMap(({ recipients }) => recipients)).toContain(email);
    const listeners = `select 1 from pg_stat_activity where query ilike 'listen%' or query = 'select 1'`;
    await eventually(async () => (await querySql(postgres.url, listeners)).length).toBeGreaterThanOrEqual(2);
    await hearsAcross();

    await s3.stop();
    const { uploadUrl } = await signFor(admin, samples.png);
    expect((await sendChunk(admin, b.url + uploadUrl, samples.png.bytes)).status).toBe(503);
    expect([await statuses('/api/ready'), await statuses('/api/children')]).toEqual([
      [503, 503],
      [200, 200],
    ]);
    for (const instance of [a, b]) expect((await instance.stop()).code).toBe(0);
  });
});
