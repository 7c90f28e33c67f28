import type { ManagerRole } from '#contract/rights.ts';
import { and, eq, gt, inArray, isNotNull, isNull, ne, sql, or } from 'drizzle-orm';
import type { Actor } from '#server/access/actor.ts';
import { auditEvents } from '#server/platform/audit/tables.ts';
import { after, day } from '#server/platform/clock.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { formerAdmin, lastAdmin } from './messages.ts';
import { accounts, passwordLinks } from './tables.ts';

/** Without an actor, a link's holder or the command line is acting. */
export type ScopeOrCaller = Scope & { actor?: Actor };

export const adminRemoval = 'admin.remove';
const protectedDays = 30;

const aboutAccount = eq(auditEvents.subjectId, sql`${accounts.id}::text`);

/** Whoever changes who is an admin waits for this first, so that two cannot each count on the other staying. */
export function takeAdminsTurn({ tx }: Scope): Promise<void> {
  return takeTurn(tx, 'admins');
}

export const flagsOf = (role?: ManagerRole) => ({ isAdmin: role === 'admin', isFinance: role === 'finance' });

export async function setManagerRole({ tx }: Scope, accountId: string, role?: ManagerRole): Promise<void> {
  await tx.update(accounts).set(flagsOf(role)).where(eq(accounts.id, accountId));
}

/** An invitation link that a departing admin copied for another admin would let them back in. */
async function revokeLinksCopiedBy({ tx }: Scope, accountId: string): Promise<void> {
  const invitedAdmins = tx
    .select({ id: accounts.id })
    .from(accounts)
    .innerJoin(auditEvents, and(aboutAccount, eq(auditEvents.action, 'account.invite')))
    .where(
      and(
        or(accounts.isAdmin, accounts.isFinance),
        isNull(accounts.activatedAt),
        eq(auditEvents.accountId, accountId),
      ),
    );
  await tx.delete(passwordLinks).where(inArray(passwordLinks.accountId, invitedAdmins));
}

/** Refuses unless another admin has a password: one who is only invited may never come. */
export async function dropAdminRole(scope: Scope, accountId: string): Promise<void> {
  const [successor] = await scope.tx
    .select({ id: accounts.id })
    .from(accounts)
    .where(and(eq(accounts.isAdmin, true), isNotNull(accounts.loginId), ne(accounts.id, accountId)))
    .limit(1);
  if (!successor) throw lastAdmin();
  await scope.tx.update(accounts).set({ isAdmin: false }).where(eq(accounts.id, accountId));
  await revokeLinksCopiedBy(scope, accountId);
}

/**
 * A recent admin's sign-in is protected. Otherwise an admin could take another's role away, set their
 * password, and give the role back.
 */
export async function refuseIfFormerAdmin(
  { tx, now, actor }: ScopeOrCaller,
  accountId: string,
): Promise<void> {
  if (!actor || actor.accountId === accountId) return;
  const isRecent = gt(auditEvents.at, after(now, -protectedDays * day));
  const [removal] = await tx
    .select({ id: auditEvents.id })
    .from(accounts)
    .innerJoin(auditEvents, and(aboutAccount, eq(auditEvents.action, adminRemoval), isRecent))
    .where(and(eq(accounts.id, accountId), isNotNull(accounts.activatedAt)))
    .limit(1);
  if (removal) throw formerAdmin(protectedDays);
}
