import { resolve } from 'node:path';
import { requirePublicUrl } from '#server/platform/config/config.ts';
import { runCommand } from './commands.ts';
import { requireData } from './platform/backup/backup.ts';
import { restore } from './platform/backup/restore.ts';
import { systemClock } from './platform/clock.ts';
import { forwardCommand } from './platform/command-channel.ts';
import { readConfig } from './platform/config/environment.ts';
import { createLog } from './platform/log.ts';
import { version } from './platform/package-files.ts';
import { print, runMain, stopRequested } from './platform/process.ts';
import { openServices, type Surroundings } from './platform/services.ts';
import { StartupError } from './platform/startup-error.ts';
import { startServer } from './server.ts';

const usage = `Usage: frimousse COMMAND

  serve         Migrate the database, then serve the application and run its jobs
  admin EMAIL   Make EMAIL a super-admin, and print a link that sets its password
                With --clear-second-factor after EMAIL, only clear its second factor
  backup FILE   Write the database and the files to one archive. The server may be running
  restore FILE  Verify an archive, then load it. With --force, it replaces the data that is there
  claim         Make this installation the only owner of its bucket, once any other has stopped using it
--version     Print the version

Settings come from the environment or from .env.`;

function surroundings(): Surroundings {
  const config = readConfig();
  return { config, clock: systemClock, log: createLog(config) };
}

async function serve(): Promise<void> {
  const requested = stopRequested();
  const given = surroundings();
  requirePublicUrl(given.config);
  const server = await startServer(given);
  print(`Frimousse is ready at ${server.address}`);
  await requested;
  await server.stop();
}

async function runOnDatabase(words: string[]): Promise<void> {
  const given = surroundings();
  if (words[0] === 'backup') requireData(given.config);
  if (!given.config.DATABASE_URL && (await forwardCommand(given.config.DATA_DIR, words, print))) return;
  const { services, close } = await openServices(given);
  await runCommand(services, words, print).finally(close);
}

await runMain(async (words) => {
  const [command, ...rest] = words;
  if (command === 'serve' && rest.length === 0) return serve();
  if (command === 'claim' && rest.length === 0) return runOnDatabase(words);
  const adminWordCount = rest[1] === '--clear-second-factor' ? 2 : 1;
  if (command === 'admin' && rest.length === adminWordCount) return runOnDatabase(words);
  const [file, ...extra] = rest.filter((word) => word !== '--force');
  if (file && !file.startsWith('--') && extra.length === 0) {
    // The path is made absolute, because the server that writes the backup has another working folder.
    if (command === 'backup' && rest.length === 1) return runOnDatabase([command, resolve(file)]);
    if (command === 'restore')
      return restore(surroundings(), file, { force: rest.includes('--force'), print });
  }
  if (command === '--version') return print(version);
  if (command === '--help' || command === 'help') return print(usage);
  throw new StartupError(usage);
});
