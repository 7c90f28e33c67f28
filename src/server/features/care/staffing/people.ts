import { sql, type SQL } from 'drizzle-orm';
import type { Actor } from '#server/access/actor.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';

/**
 * Everyone who has, or had, a place in the team, once each: an admin who is a nanny is that nanny.
 * Columns: id, name, account_id, is_nanny, is_active.
 */
export const team = sql`(
  select id, name, account_id, true as is_nanny, archived_at is null as is_active from ${nannies}
  union all
  select id, name, id, false, is_admin from ${accounts}
    where id not in (select account_id from ${nannies} where account_id is not null and archived_at is null))`;

/** Joins `shift` to `member`. An admin who has become a nanny keeps her earlier shifts. */
export const isMembersShift: SQL = sql`(shift.nanny_id = member.id
  or shift.account_id = member.account_id and (member.is_active or not member.is_nanny))`;

export function personIdOf(actor: Actor): string {
  return actor.nannyId ?? actor.accountId;
}
