import { clearSecondFactor, makeSuperAdmin } from '#server/features/identity/index.ts';
import { backUp } from './platform/backup/backup.ts';
import type { Services } from './platform/services.ts';
import { StartupError } from './platform/startup-error.ts';

/** The commands that need the database. They run in the server's process when it holds the embedded one. */
export async function runCommand(
  services: Services,
  [name, argument = '', option]: string[],
  print: (line: string) => void,
) {
  if (name === 'backup') {
    const { missing } = await backUp(services, argument, print);
    if (missing === 0) return;
    throw new StartupError(`The backup is incomplete. Files missing: ${missing}. Check DATA_DIR and S3_*.`);
  }
  if (name === 'claim') return print(`Other installations forgotten: ${await services.storage.claim()}`);
  if (name !== 'admin') throw new StartupError(`The running server does not know the command "${name}".`);
  if (option) {
    await clearSecondFactor(services, argument);
    return print('The second factor is cleared, and every device is signed out.');
  }
  const link = await makeSuperAdmin(services, argument);
  print('Open this link within an hour to set the super-admin’s password:');
  print(link);
}
