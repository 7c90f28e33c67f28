import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback. While `isDown` is set, it turns every connection away. */
export async function startMailServer({ keeps = true } = {}) {
  const state = { received: [], isDown: false };
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect: (_session, done) =>
      done(state.isDown ? Object.assign(new Error('Down'), { responseCode: 421 }) : null),
    onData(stream, { envelope }, done) {
      if (!keeps) return void stream.on('end', done).resume();
      simpleParser(stream).then((mail) => {
        state.received.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
        done();
      }, done);
    },
  });
  server.on('error', () => {});
  server.listen(0, '127.0.0.1');
  await once(server.server, 'listening');
  return Object.assign(state, {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    stop: () => new Promise((resolve) => server.close(resolve)),
  });
}

/** The token of the link in an e-mail's text, or in an address. */
export function tokenIn(text) {
  return /token=([\w-]+)/.exec(text)[1];
}
