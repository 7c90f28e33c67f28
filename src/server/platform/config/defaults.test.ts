import { expect, test } from 'vitest';
import { securedSmtpUrl, senderOf } from '#server/platform/mail/mailer.ts';
import { contactOf } from '#server/platform/push/send.ts';
import { parseConfig, requirePublicUrl } from './config.ts';

test.for([
  [{}, 'open'],
  [{ SUBSCRIPTIONS: 'off' }, 'closed'],
  [{ SUBSCRIPTIONS: 'off', REGISTRATION: 'open' }, 'open'],
])('with %o, registration is %s', ([settings, state]) => {
  expect(parseConfig(settings).REGISTRATION).toBe(state);
});

test('a server that sends mail must know its address', () => {
  const mail = { SMTP_URL: 'smtp://127.0.0.1', MAIL_FROM: 'mail@example.org' };
  expect(() => requirePublicUrl(parseConfig(mail))).toThrow('PUBLIC_URL must be set when SMTP_URL is');
  expect(() =>
    requirePublicUrl(parseConfig({ ...mail, PUBLIC_URL: 'https://creche.example' })),
  ).not.toThrow();
});

test.for([
  ['smtp://a:b@mail.example.org:587', 'smtp://a:b@mail.example.org:587?requireTLS=true'],
  ['smtp://mail.example.org?ignoreTLS=true&requireTLS=false', 'smtp://mail.example.org?requireTLS=true'],
  ['smtp://127.example.org', 'smtp://127.example.org?requireTLS=true'],
  ['smtp://127.0.0.1:25', 'smtp://127.0.0.1:25'],
])('%s is used as %s', ([given, used]) => {
  expect(securedSmtpUrl(given)).toBe(used);
});

test('a sender’s name may hold a colon', () => {
  expect(senderOf({ MAIL_FROM: 'Crèche : Les Lutins <mail@example.org>' })).toEqual({
    name: 'Crèche : Les Lutins',
    address: 'mail@example.org',
  });
});

test.for([
  [{ PUBLIC_URL: 'https://creche.example' }, 'https://creche.example'],
  [{ PUBLIC_URL: 'https://localhost' }, 'mailto:centre@example.org'],
  [{ OPERATOR_EMAIL: 'host@example.org' }, 'mailto:host@example.org'],
])('with %o, push services are told to contact %s', ([settings, contact]) => {
  expect(contactOf(parseConfig(settings), 'centre@example.org')).toBe(contact);
});
