import type { Config } from '../config/config.ts';
import type { Log } from '../log.ts';
import type { Driver, Tx } from './driver.ts';
import { migrate } from './migrate.ts';

export interface Database extends Omit<Driver, 'transaction'> {
  /** A transaction that sees and writes the rows of one centre only. */
  inCenter<T>(centerId: string, work: (tx: Tx) => Promise<T>): Promise<T>;
  /** A transaction that reads the centres and accounts of the whole installation, and no other tenant data. */
  inDirectory<T>(work: (tx: Tx) => Promise<T>): Promise<T>;
}

/** Is told the text of each statement that a transaction runs, for tests and benchmarks that count them. */
export type StatementObserver = (statement: string) => void;

export async function openDatabase(config: Config, log: Log, observe?: StatementObserver): Promise<Database> {
  const logger = observe && { logQuery: observe };
  const driver = config.DATABASE_URL
    ? await (await import('./postgres.ts')).openPostgres(config.DATABASE_URL, log, logger)
    : await (await import('./embedded.ts')).openEmbedded(config, log, logger);
  try {
    await driver.transaction('', migrate);
  } catch (error) {
    await driver.close();
    throw error;
  }

  function transaction<T>(opening: string, work: (tx: Tx) => Promise<T>): Promise<T> {
    for (const statement of ['begin', opening, 'commit']) observe?.(statement);
    return driver.transaction(opening, work);
  }

  return {
    kind: driver.kind,
    jobsConnection: driver.jobsConnection,
    listen: (channel, listener) => driver.listen(channel, listener),
    close: () => driver.close(),
    inCenter(centerId, work) {
      // Written into the statement, not bound, so that it travels with BEGIN in one round trip.
      if (!/^[\da-f-]{36}$/.test(centerId)) throw new TypeError('A centre id must be a UUID');
      return transaction(`set local frimousse.center = '${centerId}'`, work);
    },
    inDirectory: (work) => transaction(`set local frimousse.directory = 'on'`, work),
  };
}
