import { and, eq, gt, lte } from 'drizzle-orm';
import { after, day, hour, minute } from '#server/platform/clock.ts';
import { siteAddress } from '#server/platform/config/config.ts';
import type { Scope } from '#server/platform/scope.ts';
import { createToken } from '#server/platform/tokens.ts';
import { accounts, passwordLinks } from './tables.ts';

export type LinkKind = 'invitation' | 'reset';

const kinds: Record<LinkKind, { page: string; lifetime: number }> = {
  invitation: { page: '/invite', lifetime: 7 * day },
  reset: { page: '/reset-password', lifetime: hour },
};

/** The address of a page that sets the account's password, once. */
export async function createLink(
  { tx, center, config, cameBy, now }: Scope,
  accountId: string,
  kind: LinkKind,
  { isMailed = true } = {},
) {
  const { token, hash } = createToken(center.id);
  const { page, lifetime } = kinds[kind];
  await tx
    .insert(passwordLinks)
    .values({ tokenHash: hash, accountId, kind, isMailed, expiresAt: after(now, lifetime) });
  return `${siteAddress(config, cameBy)}${page}?token=${token}`;
}

function isLive({ now }: Scope, tokenHash: string, kind: LinkKind) {
  return and(
    eq(passwordLinks.tokenHash, tokenHash),
    eq(passwordLinks.kind, kind),
    gt(passwordLinks.expiresAt, now),
  );
}

export async function findLink(scope: Scope, tokenHash: string, kind: LinkKind) {
  const [link] = await scope.tx
    .select({ isMailed: passwordLinks.isMailed, accountId: accounts.id, email: accounts.email })
    .from(passwordLinks)
    .innerJoin(accounts, eq(accounts.id, passwordLinks.accountId))
    .where(isLive(scope, tokenHash, kind));
  return link;
}

/** Deleting the row is what makes a link single-use, even for two requests at once. */
export async function spendLink(
  scope: Scope,
  tokenHash: string,
  kind: LinkKind,
): Promise<string | undefined> {
  const [link] = await scope.tx
    .delete(passwordLinks)
    .where(isLive(scope, tokenHash, kind))
    .returning();
  return link?.accountId;
}

/** Lets an admin who cannot sign in start a checkout, and nothing else. */
export async function createSubscribeToken({ tx, center, now }: Scope, accountId: string): Promise<string> {
  const { token, hash } = createToken(center.id);
  const expiresAt = after(now, 30 * minute);
  await tx.insert(passwordLinks).values({ tokenHash: hash, accountId, kind: 'subscribe', expiresAt });
  return token;
}

/** It is not spent, so that its holder may come back from the payment page and choose another plan. */
export async function holderOfSubscribeToken({ tx, now }: Scope, hash: string) {
  const { tokenHash, kind, expiresAt, accountId } = passwordLinks;
  const [admin] = await tx
    .select({ id: accounts.id, email: accounts.email })
    .from(passwordLinks)
    .innerJoin(accounts, and(eq(accounts.id, accountId), eq(accounts.isAdmin, true)))
    .where(and(eq(tokenHash, hash), eq(kind, 'subscribe'), gt(expiresAt, now)));
  return admin;
}

export async function revokeLinks({ tx }: Scope, accountId: string, kind?: LinkKind): Promise<void> {
  await tx
    .delete(passwordLinks)
    .where(and(eq(passwordLinks.accountId, accountId), kind && eq(passwordLinks.kind, kind)));
}

export async function forgetExpiredLinks({ tx, now }: Scope): Promise<void> {
  await tx.delete(passwordLinks).where(lte(passwordLinks.expiresAt, now));
}
