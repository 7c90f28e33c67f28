import { eq } from 'drizzle-orm';
import type { Tx } from './db/driver.ts';
import { only } from './db/sql.ts';
import { secrets } from './db/tables.ts';

/** The installation's secret of that name, made on first use. When two instances race, both get the winner's. */
export async function sharedSecret(tx: Tx, name: string, generate: () => string): Promise<string> {
  const find = () => tx.select().from(secrets).where(eq(secrets.name, name));
  const [known] = await find();
  if (known) return known.value;
  // The loser's insert waits for the winner to commit, so its next statement sees the row.
  await tx.insert(secrets).values({ name, value: generate() }).onConflictDoNothing();
  return only(await find()).value;
}
