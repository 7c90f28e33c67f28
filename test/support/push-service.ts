import { createDecipheriv, createECDH, hkdfSync, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { generate } from 'selfsigned';

/** A certificate for 127.0.0.1 that is its own authority. */
async function makeCertificate() {
  const extensions = [
    { name: 'basicConstraints', cA: true },
    { name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] },
  ];
  const made = await generate([{ name: 'commonName', value: 'push.test' }], {
    algorithm: 'sha256',
    extensions,
  });
  return { key: made.private, cert: made.cert };
}

/** What a browser does with a message (RFC 8291), written without the library that encrypted it. */
function decrypt(message, curve, auth) {
  const salt = message.subarray(0, 16);
  const senderKey = message.subarray(21, 21 + message[20]);
  const record = message.subarray(21 + message[20]);
  const derive = (...given) => Buffer.from(hkdfSync('sha256', ...given));
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), curve.getPublicKey(), senderKey]);
  const secret = derive(curve.computeSecret(senderKey), auth, info, 32);
  const decipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
}

/** A push service on loopback. Whoever sends to it must trust `certificate`. */
export async function startPushService() {
  const { key, cert } = await makeCertificate();
  const inboxes = new Map();
  const server = createServer({ key, cert }, async (request, response) => {
    const status = inboxes.get(request.url)(request.headers, await buffer(request));
    if (status) response.writeHead(status).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;

  return {
    host,
    certificate: cert,

    /** A subscribed browser. Set its `status` to make the service refuse, or to 0 to make it hang. */
    newBrowser() {
      const path = `/send/${randomUUID()}`;
      const curve = createECDH('prime256v1');
      const auth = randomBytes(16);
      const keys = { p256dh: curve.generateKeys('base64url'), auth: auth.toString('base64url') };
      const browser = {
        subscription: { endpoint: `https://${host}${path}`, expirationTime: null, keys },
        status: 201,
        attempts: [],
        received: [],
      };
      inboxes.set(path, (headers, message) => {
        browser.attempts.push({ headers, message });
        if (browser.status === 201) browser.received.push(decrypt(message, curve, auth));
        return browser.status;
      });
      return browser;
    },

    async stop() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
