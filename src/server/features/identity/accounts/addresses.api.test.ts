import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { password, uniqueEmail } from '#test/support/given.ts';
import { invite, tokenIn } from '#test/support/mail-server.ts';

const kinds = [
  ['parent', '/api/parent'],
  ['nanny', '/api/nannies'],
];

test.for(kinds)(
  'correcting a %s’s address shuts out whoever activated the wrong one',
  async ([kind, path], { given, mailTo }) => {
    const [admin, stranger, email] = [await given.admin(), await given[kind](), uniqueEmail()];
    const calendar = new URL((await succeeded(stranger.post('/api/calendar-link'))).url);
    expect((await succeeded(admin.put(`${path}/${stranger.id}`, { email }))).signIn).toBe('invited');

    expect((await stranger.get('/api/user/me')).status).toBe(401);
    expect((await given.visitor().get(calendar.pathname + calendar.search)).status).toBe(404);
    await expect(given.signIn(email)).rejects.toThrow('401');
    const token = tokenIn((await mailTo(email))[0].text);
    const check = () => given.visitor().post('/api/auth/check-link', { token, kind: 'invitation' });
    expect((await check()).body).toEqual({ ok: true, email, centerName: 'Les Lucioles' });
    await succeeded(given.visitor().post('/api/auth/accept-invite', { token, password: 'the right person' }));
    expect((await check()).status).toBe(400);
  },
);

test.for([...kinds, ['parent', '/api/user/me']])(
  'a %s needs their password to change their address at %s',
  async ([kind, path], { given, mailTo }) => {
    const [person, email] = [await given[kind](), uniqueEmail()];
    const change = (currentPassword) =>
      person.put(path.endsWith('me') ? path : `${path}/${person.id}`, { email, currentPassword });
    expect([(await change()).body.code, (await change('wrong')).body.code]).toEqual([
      'password_needed',
      'wrong_password',
    ]);

    await succeeded(change(password));
    expect(await mailTo(person.email)).toMatchObject([{ subject: 'Votre adresse de connexion a changé' }]);
    expect((await person.read('/api/user/me')).email).toBe(email);
  },
);

test.for(kinds)(
  'a %s who deleted their account can be invited again',
  async ([kind, path], { given, mailTo }) => {
    const [admin, person] = [await given.admin(), await given[kind]()];
    await succeeded(person.delete('/api/user'));
    expect((await admin.put(`${path}/${person.id}`, { invite: true })).body.signIn).toBe('invited');
    expect(await mailTo(person.email)).toHaveLength(1);
  },
);

test('a mail that failed shows on the person’s card, until it gets through', async ({
  given,
  server,
  mailServer,
}) => {
  const admin = await given.admin();
  mailServer.isDown = true;
  const { id, userId } = await invite(admin);
  const state = async () => [
    (await admin.read(`/api/users/${userId}/invitation`)).status,
    (await admin.read(`/api/parent/${id}`)).failedMail?.subject,
  ];
  await server.finishJobs();
  expect(await state()).toEqual(['error', expect.stringContaining('invitation')]);

  mailServer.isDown = false;
  await server.retryFailedJobs();
  expect(await state()).toEqual(['sent', undefined]);
});

test('a new parent with another parent’s address is refused by name', async ({ given }) => {
  const [admin, other, child] = [await given.admin(), await given.parent(), await given.child()];
  const add = (name) => admin.put(`/api/children/${child.id}`, { guardians: [{ name, email: other.email }] });
  expect((await add('Paul Roy')).body).toMatchObject({
    code: 'email_of_another_parent',
    parent: { id: other.id, name: other.name },
  });
  expect((await add('anais LEFEVRE')).body.parentId).toBe(other.id);
});
