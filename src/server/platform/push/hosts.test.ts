import { expect, test } from 'vitest';
import { parseConfig } from '../config/config.ts';
import { isPushEndpoint } from './hosts.ts';

test.each([
  ['https://fcm.googleapis.com/fcm/send/abc', true],
  ['https://FCM.googleapis.com:443/wp/abc', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/abc', true],
  ['https://web.push.apple.com/abc', true],
  ['https://jmt17.google.com/fcm/send/abc', true],
  ['https://jmtx.google.com/abc', false],
  ['https://wns2-par02p.notify.windows.com/w/?token=abc', true],
  ['http://fcm.googleapis.com/abc', false],
  ['https://fcm.googleapis.com:8443/abc', false],
  ['https://fcm.googleapis.com.example.org/abc', false],
  ['https://fcm.googleapis.com@example.org/abc', false],
  ['https://someone@fcm.googleapis.com/abc', false],
  ['https://example.org\\@fcm.googleapis.com/abc', false],
  ['https://example.org/#.push.apple.com', false],
  ['https://notpush.apple.com/abc', false],
  ['https://other.fcm.googleapis.com/abc', false],
  ['https://127.0.0.1/abc', false],
  ['fcm.googleapis.com', false],
  ['', false],
])('by default, %s is accepted: %s', (endpoint, isAccepted) => {
  expect(isPushEndpoint(endpoint, parseConfig({}).PUSH_HOSTS)).toBe(isAccepted);
});

test.each([
  ['https://push.example.org:8443/a', true],
  ['https://eu.example.net:444/a', true],
  ['https://eu.example.net/a', false],
  ['https://example.net:444/a', false],
  ['https://fcm.googleapis.com/a', false],
])('with a list of one’s own, %s is accepted: %s', (endpoint, isAccepted) => {
  const { PUSH_HOSTS } = parseConfig({ PUSH_HOSTS: 'Push.Example.org, *.example.net:444' });
  expect(isPushEndpoint(endpoint, PUSH_HOSTS)).toBe(isAccepted);
});
