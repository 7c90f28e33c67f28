import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { succeeded } from './client.ts';
import { uniqueEmail } from './given.ts';

/** A real SMTP server on loopback. While `isDown` is set, it turns every connection away. */
export async function startMailServer({ keeps = true } = {}) {
  const state = { received: [], isDown: false, refusesSender: false, held: 0 };
  let released = Promise.resolve();
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect: (_session, done) =>
      done(state.isDown ? Object.assign(new Error('Down'), { responseCode: 421 }) : null),
    onMailFrom(_address, _session, done) {
      if (state.refusesSender) return done(Object.assign(new Error('Daily quota'), { responseCode: 550 }));
      state.held += 1;
      void released.then(() => {
        state.held -= 1;
        done();
      });
    },
    onData(stream, { envelope }, done) {
      if (!keeps) return void stream.on('end', done).resume();
      simpleParser(stream, { skipTextToHtml: true }).then((mail) => {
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
    /** Keeps senders waiting, and counts them in `held`, until the function that this gives is called. */
    hold() {
      let release;
      released = new Promise((resolve) => (release = resolve));
      return release;
    },
    stop: () => new Promise((resolve) => server.close(resolve)),
  });
}

/** The shortest way to a mail: a parent with no password is sent an invitation. */
export const invite = (admin, name = 'Sofia') =>
  succeeded(admin.post('/api/parent', { name, email: uniqueEmail() }));

/** The token of the link in an e-mail's text, or in an address. */
export function tokenIn(text) {
  return /token=([\w-]+)/.exec(text)[1];
}
