import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { sql } from 'drizzle-orm';
import type { Config } from '../config/config.ts';
import type { Database } from '../db/database.ts';
import { only, rowsOf } from '../db/sql.ts';
import { entriesOf, type Shelf } from './storage.ts';

/*
 * A restored copy of an installation has the same centres and file ids, so on the same bucket each would take
 * the other's files for leftovers. Each installation leaves a mark there. While there are two, nobody sweeps, and
 * only the first to have come removes anything.
 */

export interface Ownership {
  isOwner: () => Promise<boolean>;
  isShared: () => Promise<boolean>;
  claim: () => Promise<number>;
}

export const soleOwner: Ownership = {
  isOwner: async () => true,
  isShared: async () => false,
  claim: async () => 0,
};

const folder = 'installations';

/** The identity comes from the database itself, not from a row, so no backup or dump carries it to a copy. */
export async function identityOf({ DATA_DIR }: Config, database: Database): Promise<string> {
  const { place } = await database.inDirectory(async (tx) =>
    only(
      await rowsOf<{ place: string }>(
        tx,
        sql`select system_identifier || ' ' || oid as place from pg_control_system(), pg_database where datname = current_database()`,
      ),
    ),
  );
  const facts = database.kind === 'embedded' ? `${place} ${DATA_DIR}` : place;
  return createHash('sha256').update(facts).digest('hex').slice(0, 32);
}

export async function markShelf(shelf: Shelf, config: Config, database: Database): Promise<Ownership> {
  const identity = await identityOf(config, database);
  const marks = async () => (await entriesOf(shelf, folder)).map(({ name }) => name).toSorted();
  const isOurs = (name: string) => name.endsWith(identity);
  const others = async () => (await marks()).filter((name) => !isOurs(name));

  const found = await marks();
  // Numbered in order of arrival, since copying a bucket changes its dates.
  const rank = String(Number.parseInt(found.at(-1) ?? '0', 10) + 1).padStart(4, '0');
  if (!found.some(isOurs))
    await shelf.write(`${folder}/${rank}-${identity}`, Readable.from(Buffer.from('Frimousse\n')));

  return {
    isOwner: async () => isOurs((await marks())[0] ?? identity),
    isShared: async () => (await others()).length > 0,
    async claim() {
      const forgotten = await others();
      for (const name of forgotten) await shelf.remove(`${folder}/${name}`);
      return forgotten.length;
    },
  };
}
