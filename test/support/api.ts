import { test as base } from 'vitest';
import { features } from '#server/app.ts';
import { createGiven } from './given.ts';
import { startMailServer } from './mail-server.ts';
import { startTestServer } from './server.ts';

export { expect } from 'vitest';

const perWorker = { scope: 'worker' };

/** The `test` of every `*.api.test.ts` file. Those files run once on each kind of database. */
export const test = base.extend({
  mailServer: [
    async ({}, use) => {
      const mailServer = await startMailServer();
      await use(mailServer);
      await mailServer.stop();
    },
    perWorker,
  ],

  sharedServer: [
    async ({ mailServer }, use) => {
      const server = await startTestServer({
        SMTP_URL: mailServer.url,
        MAIL_FROM: 'Frimousse <mail@example.org>',
      });
      await use(server);
      await server.stop();
    },
    perWorker,
  ],

  async server({ sharedServer, mailServer }, use) {
    await sharedServer.reset();
    mailServer.isDown = false;
    await use(sharedServer);
  },

  clock: ({ server }, use) => use(server.clock),
  given: ({ server }, use) => use(createGiven(server.url)),

  /** `await mailTo(address)` gives what that address has received, once the jobs are done. */
  mailTo: ({ server, mailServer }, use) =>
    use(async (address) => {
      await server.finishJobs();
      return mailServer.received.filter(({ recipients }) => recipients.includes(address));
    }),

  /** `await serverWith(settings)` starts a second server, with its own database, for this test. */
  async serverWith({}, use) {
    const started = [];
    await use(async (settings) => {
      const server = await startTestServer(settings);
      started.push(server);
      return { ...server, given: createGiven(server.url) };
    });
    for (const server of started) await server.stop();
  },
});

export function runSchedule(server, name) {
  return features
    .flatMap(({ schedules = [] }) => schedules)
    .find((schedule) => schedule.name === name)
    .run(server.services);
}
