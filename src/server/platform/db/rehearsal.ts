import { sql } from 'drizzle-orm';
import type { Tx } from './driver.ts';

/** Does `work` and takes it all back, jobs and live events included, to learn what it would do. */
export async function rehearse<Result>(tx: Tx, work: () => Promise<Result>): Promise<Result> {
  await tx.execute(sql`savepoint rehearsal`);
  const result = await work();
  await tx.execute(sql`rollback to savepoint rehearsal`);
  return result;
}
