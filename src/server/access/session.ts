import { refusal } from '#server/platform/refusal.ts';
import { sql } from 'drizzle-orm';
import type { Rights } from '#contract/rights.ts';
import { accounts, sessions, logins } from '#server/features/identity/accounts/tables.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { after, day, hour } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { isReadOnly, rowsOf } from '#server/platform/db/sql.ts';
import { centers } from '#server/platform/db/tables.ts';
import type { Center } from '#server/platform/scope.ts';
import { hasAnyRole, type Actor } from './actor.ts';
import { rightsOf } from './rights.ts';

/** A sign-in ends after this long without use. */
export const sessionLifetime = 30 * day;

type CenterJson = Omit<Center, 'trialEndsAt' | 'createdAt'> & Record<'trialEndsAt' | 'createdAt', string>;

type SessionRow = Omit<Actor, keyof Rights> & { center: CenterJson; isRenewed: boolean };

const readSession = (
  tx: Tx,
  { tokenHash, renewedBefore, endedBefore }: Record<'tokenHash' | 'renewedBefore' | 'endedBefore', string>,
) =>
  rowsOf<SessionRow>(
    tx,
    sql`select a.id as "accountId", s.id as "sessionId", a.name, a.email, a.language,
        a.is_admin as "isAdmin", a.is_super_admin as "isSuperAdmin", a.is_finance as "isFinance",
      c.requires_second_factor and (a.is_admin or a.is_finance)
        and exists (select from ${logins} where id = a.login_id and factor_secret is null) as "mustEnrol",
        (select id from ${nannies} where account_id = a.id and archived_at is null) as "nannyId",
        (select id from ${parents} where account_id = a.id and archived_at is null) as "parentId",
        s.last_seen_at < ${renewedBefore} as "isRenewed",
        json_build_object('id', c.id, 'name', c.name, 'timeZone', c.time_zone, 'isDemo', c.is_demo,
          'teamSharesChildren', c.team_shares_children, 'hasSections', c.has_sections, 'hasPortraits', c.has_portraits, 'modules', c.modules,
          'billsBy', c.bills_by, 'saysTeam', c.says_team,
          'requiresSecondFactor', c.requires_second_factor,
        'plan', c.plan, 'hasSuperAdmin', c.has_super_admin,
          'trialEndsAt', c.trial_ends_at, 'createdAt', c.created_at) as center
      from ${sessions} s
      join ${accounts} a on a.id = s.account_id
      join ${centers} c on c.id = s.center_id
      where s.token_hash = ${tokenHash} and s.last_seen_at > ${endedBefore}`,
  );

/** Finds the actor and the centre behind a token, in one statement, and keeps the sign-in alive. */
export async function resumeSession(tx: Tx, tokenHash: string, now: Date) {
  const [row] = await readSession(tx, {
    tokenHash,
    renewedBefore: after(now, -hour).toISOString(),
    endedBefore: after(now, -sessionLifetime).toISOString(),
  });
  if (!row || !hasAnyRole(row)) return undefined;

  const { center, isRenewed, ...actor } = row;
  // At most once an hour, so that reading stays free of writes.
  if (isRenewed && !(await isReadOnly(tx))) {
    await tx.execute(
      sql`update sessions set last_seen_at = ${now.toISOString()} where id = ${actor.sessionId}`,
    );
  }
  return {
    actor: { ...actor, ...rightsOf(actor) },
    isRenewed,
    center: { ...center, trialEndsAt: new Date(center.trialEndsAt), createdAt: new Date(center.createdAt) },
  };
}

export const secondFactorRequired = () =>
  refusal(403, 'second_factor_required', {
    fr: 'Votre structure exige la double authentification. Connectez-vous et activez-la pour continuer.',
    en: 'Your centre requires a second factor. Sign in and set it up to go on.',
  });
