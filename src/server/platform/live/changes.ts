import { sql } from 'drizzle-orm';
import type { Scope } from '../scope.ts';
import { channel } from './hub.ts';

/** Stands in the place of a child's id, for a change that only the staff see. */
const staffView = 'staff';

/**
 * Makes open screens read again, on every instance, once the transaction commits. Give the child or the
 * children that changed: the staff hear it, and their guardians with authority. With none, only the staff.
 */
export async function publishChange(
  { tx, center }: Pick<Scope, 'tx' | 'center'>,
  children: string | readonly string[] = staffView,
): Promise<void> {
  const payloads = JSON.stringify([children].flat().map((subject) => `${center.id} ${subject}`));
  await tx.execute(
    sql`select pg_notify(${channel}, payload) from json_array_elements_text(${payloads}::text::json) payload`,
  );
}
