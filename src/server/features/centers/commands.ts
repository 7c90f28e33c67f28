import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import type { RuleName } from '#contract/features/billing/rules.ts';
import type { updateSettings } from '#contract/features/centers/endpoints.ts';
import { trialDays } from '#contract/features/centers/rules.ts';
import { setDailyRate, setRule } from '#server/features/tariffs/rates.ts';
import { after, day } from '#server/platform/clock.ts';
import { readDay } from '#server/platform/day-range.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { hasChanges, only } from '#server/platform/db/sql.ts';
import { centers } from '#server/platform/db/tables.ts';
import { found, invalid, requiredField } from '#server/platform/refusal.ts';
import { openScope, type Center, type Scope } from '#server/platform/scope.ts';
import type { Services } from '#server/platform/services.ts';
import { centerSettings } from './tables.ts';

export const defaultCenterName = 'Frimousse';

type NewCenter = Pick<Center, 'name'> & Partial<Pick<Center, 'id' | 'isDemo' | 'plan'>>;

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

async function changeRule(scope: Scope, rule: RuleName, value?: number, from?: string | null): Promise<void> {
  if (value !== undefined) await setRule(scope, rule, value, readDay(scope, from));
  else if (from) throw invalid({ [rule]: requiredField });
}

/** Gives the day that a new daily rate starts, if one was set. */
export async function changeSettings(scope: Scope, input: Input<typeof updateSettings>) {
  const { name, timeZone, teamSharesChildren, dailyRate, dailyRateFrom, ...rest } = input;
  const { toleranceMinutes, toleranceMinutesFrom, illnessWaitingDays, illnessWaitingDaysFrom, ...settings } =
    rest;
  await changeRule(scope, 'toleranceMinutes', toleranceMinutes, toleranceMinutesFrom);
  await changeRule(scope, 'illnessWaitingDays', illnessWaitingDays, illnessWaitingDaysFrom);
  if (settings.siret) settings.hasNoSiret = false;
  const identity = { name, timeZone, teamSharesChildren };
  if (dailyRateFrom && dailyRate === undefined) throw invalid({ dailyRate: requiredField });

  if (hasChanges(identity))
    await scope.tx.update(centers).set(identity).where(eq(centers.id, scope.center.id));
  if (hasChanges(settings)) await scope.tx.update(centerSettings).set(settings);
  return dailyRate === undefined ? undefined : setDailyRate(scope, dailyRate, readDay(scope, dailyRateFrom));
}
