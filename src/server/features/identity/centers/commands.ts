import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { trialDays } from '#contract/features/identity/centers/rules.ts';
import { after, day } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { hasChanges, only } from '#server/platform/db/sql.ts';
import { centers } from '#server/platform/db/tables.ts';
import { found } from '#server/platform/refusal.ts';
import { openScope, type Center, type Scope } from '#server/platform/scope.ts';
import type { Services } from '#server/platform/services.ts';
import { centerSettings } from './tables.ts';

export const defaultCenterName = 'Frimousse';

type NewCenter = Pick<Center, 'name'> & Partial<Pick<Center, 'id' | 'isDemo' | 'plan' | 'timeZone'>>;

/** Makes a centre and runs `work` in it, in one transaction. */
export async function inNewCenter<T>(
  services: Services,
  center: NewCenter,
  work: (scope: Scope) => Promise<T>,
) {
  const id = center.id ?? randomUUID();
  const enter = async (tx: Tx, now: Date) => ({ center: await insertCenter(tx, now, { ...center, id }) });
  return found(await openScope(services, id, enter, work)).result;
}

/** The transaction must already be in the centre whose id is given. */
export async function insertCenter(tx: Tx, now: Date, center: NewCenter & { id: string }): Promise<Center> {
  const row = { ...center, createdAt: now, trialEndsAt: after(now, trialDays * day) };
  const created = only(await tx.insert(centers).values(row).returning());
  await tx.insert(centerSettings).values({});
  return created;
}

/** Deletes the transaction's centre and, through their foreign keys, all of its rows. */
export async function deleteCenter(tx: Tx, id: string): Promise<void> {
  await tx.delete(centers).where(eq(centers.id, id));
}

const onCenter = [
  'name',
  'timeZone',
  'teamSharesChildren',
  'hasSections',
  'hasPortraits',
  'modules',
  'billsBy',
  'saysTeam',
  'requiresSecondFactor',
] as const;

export async function changeCenter(
  { tx, center }: Scope,
  change: Partial<Pick<Center, (typeof onCenter)[number]> & typeof centerSettings.$inferInsert>,
): Promise<void> {
  const entries = Object.entries({ ...change, ...(change.siret && { hasNoSiret: false }) });
  const isOnCenter = ([key]: [string, unknown]) => onCenter.some((name) => name === key);
  const identity = Object.fromEntries(entries.filter(isOnCenter));
  const settings = Object.fromEntries(entries.filter((entry) => !isOnCenter(entry)));
  if (hasChanges(identity)) await tx.update(centers).set(identity).where(eq(centers.id, center.id));
  if (hasChanges(settings)) await tx.update(centerSettings).set(settings);
}
