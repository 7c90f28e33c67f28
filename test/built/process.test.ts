import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addMonths, dayAt, firstDayOf, lastDayOf, monthOf } from '#contract/days.ts';
import { createClient, succeeded } from '#test/support/client.ts';
import { frimousse } from '#test/support/command.ts';
import { temporaryFolder } from '#test/support/data-folder.ts';
import { password } from '#test/support/given.ts';
import { tokenIn } from '#test/support/mail-server.ts';
import { textOfPdf } from '#test/support/pdf.ts';
import { folder, start } from '#test/support/processes.ts';

test('from an empty folder, data survives a clean stop and a kill -9', async () => {
  const DATA_DIR = join(await folder(temporaryFolder), 'not', 'there', 'yet');
  const first = await start({ DATA_DIR });
  const { cookie } = await first.given.admin();
  await first.given.child({ name: 'Before the stop' });
  expect(await first.stop()).toMatchObject({ code: 0, stderr: '' });

  const second = await start({ DATA_DIR });
  await succeeded(
    createClient(second.url, { cookie }).post('/api/children', {
      name: 'Before the kill',
      sexe: 'feminin',
      age: 1,
      group: 'G2',
    }),
  );
  await second.stop('SIGKILL');

  const children = await createClient((await start({ DATA_DIR })).url, { cookie }).read('/api/children');
  expect(children.map(({ name }) => name)).toEqual(['Before the kill', 'Before the stop']);
}, 120_000);

test('a second process on the same folder, or the same port, refuses to start', async () => {
  const DATA_DIR = await folder();
  const { url, given } = await start({ DATA_DIR });

  expect(await frimousse(['serve'], { DATA_DIR }).ended).toEqual({
    code: 1,
    stdout: '',
    stderr: `Another Frimousse process is using ${DATA_DIR}. Stop it, or set another DATA_DIR.\n`,
  });
  const samePort = await frimousse(['serve'], { DATA_DIR: await folder(), PORT: new URL(url).port }).ended;
  expect(samePort).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Cannot listen .*EADDRINUSE.*\n$/),
  });
  expect((await given.visitor().get('/api/health')).status).toBe(200);
});

test.each(['Pacific/Auckland', 'America/Los_Angeles'])(
  'a server in %s bills the month’s first and last days',
  async (TZ) => {
    const { given } = await start({ DATA_DIR: await folder(), TZ });
    const month = addMonths(monthOf(dayAt(new Date(), 'Europe/Paris')), -1);
    const [first, last] = [firstDayOf(month), lastDayOf(month)];
    const outside = [lastDayOf(addMonths(month, -1)), firstDayOf(addMonths(month, 1))];
    await given.plan(await given.child({ parentName: 'Anaïs' }), await given.nanny(), [
      first,
      last,
      ...outside,
    ]);

    const admin = await given.admin();
    const { issued } = await succeeded(admin.post(`/api/payment-history/${month.replace('-', '/')}/close`));
    const text = await textOfPdf(
      (await admin.get(`/api/payment-history/invoice/${issued[0].recordId}`)).bytes,
    );
    const [from, to] = [first, last].map((day) => day.split('-').toReversed().join('/'));
    expect(text).toContain(`2 jours 2,00 € 4,00 € 4,00 € du ${from} au ${to}`);
  },
);

test('`admin` makes a super-admin with the server stopped, and takes an account over with it running', async () => {
  const DATA_DIR = await folder();
  const admin = async (email) => tokenIn((await frimousse(['admin', email], { DATA_DIR }).ended).stdout);
  const newcomerToken = await admin('Owner@Example.org');

  const { given } = await start({ DATA_DIR });
  await succeeded(given.visitor().post('/api/auth/reset', { token: newcomerToken, password }));
  expect(await (await given.signIn('owner@example.org')).read('/api/user/me')).toMatchObject({
    role: 'super-admin',
    isAdmin: true,
  });

  const director = await given.admin();
  const squatter = await given.parent();
  const token = await admin(squatter.email);
  expect((await squatter.get('/api/user/me')).status).toBe(401);
  await expect(given.signIn(squatter.email)).rejects.toThrow('401');
  expect((await director.post(`/api/users/${squatter.userId}/invitation`)).status).toBe(409);
  expect((await director.put(`/api/parent/${squatter.id}`, { newPassword: password })).status).toBe(403);

  await succeeded(given.visitor().post('/api/auth/reset', { token, password: 'the real owner' }));
  expect((await (await given.signIn(squatter.email, 'the real owner')).read('/api/user/me')).role).toBe(
    'super-admin',
  );
  expect(await frimousse(['admin', 'nobody'], { DATA_DIR }).ended).toMatchObject({
    code: 1,
    stderr: '"nobody" is not an e-mail address.\n',
  });
});

test('a bad setting in .env, or a bad command, stops with a sentence', async () => {
  const cwd = await folder(temporaryFolder);
  await writeFile(join(cwd, '.env'), 'REGISTRATION=maybe\n');
  expect(await frimousse(['serve'], { REGISTRATION: undefined }, cwd).ended).toMatchObject({
    code: 1,
    stderr: 'REGISTRATION must be open or closed.\n',
  });
  expect(await frimousse(['backup', 'a.zip'], { REGISTRATION: 'open' }, cwd).ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('holds no database'),
  });
  expect(await frimousse(['dance'], {}, cwd).ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Usage: frimousse'),
  });
});

test('pages are served compressed, and only their hashed files are cached for good', async () => {
  const visitor = (await start({ DATA_DIR: await folder() })).given.visitor();
  const page = await visitor.get('/parent/child/1/schedule');
  expect([page.status, page.headers.get('cache-control')]).toEqual([200, 'no-cache']);

  const script = await visitor.get(/src="(\/assets\/[^"]+)"/.exec(page.bytes.toString())[1], {
    'accept-encoding': 'gzip',
  });
  expect([script.headers.get('content-encoding'), script.headers.get('cache-control')]).toEqual([
    'gzip',
    'public, max-age=31536000, immutable',
  ]);
  expect((await visitor.get('/assets/gone.js')).status).toBe(404);
});
