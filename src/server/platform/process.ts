import { StartupError } from './startup-error.ts';

export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

/** Resolves when the process is asked to stop. Later signals are ignored: npm forwards each one again. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });
}

/** Runs the command line, and ends the process with its outcome. */
export async function runMain(main: (words: string[]) => Promise<void>): Promise<never> {
  // Whatever the process writes (the database, files, mail) is for its owner's eyes only.
  process.umask(0o077);
  try {
    await main(process.argv.slice(2));
    process.exit(0);
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    process.stderr.write(`${error.message}\n`);
    process.exit(1);
  }
}
