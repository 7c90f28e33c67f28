import { and, desc, eq, sql } from 'drizzle-orm';
import { addDays, dayAt } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import * as api from '#contract/features/hosting/subscriptions/endpoints.ts';
import { centersPerPage } from '#contract/features/hosting/subscriptions/rules.ts';
import { standingOf } from '#server/access/plan.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { after } from '#server/platform/clock.ts';
import { startOfDay } from '#server/platform/day-range.ts';
import { containsWords } from '#server/platform/db/search.ts';
import { hasChanges, jsonList, only } from '#server/platform/db/sql.ts';
import { centers } from '#server/platform/db/tables.ts';
import { refuseStaleEdit } from '#server/platform/http/edits.ts';
import { found } from '#server/platform/refusal.ts';
import { inCenter, type Scope } from '#server/platform/scope.ts';
import type { Services } from '#server/platform/services.ts';
import { describePlan } from './queries.ts';

const itsAdmins = sql`from ${accounts} where ${accounts.centerId} = ${centers.id} and ${accounts.isAdmin}`;

export function findCenters(
  { database, config, clock }: Services,
  { q = '', page: wanted }: Input<typeof api.listCenters>,
): Promise<api.CenterList> {
  const { name, email, createdAt } = accounts;
  const adminWords = sql`(select string_agg(${name} || ' ' || ${email}, ' ') ${itsAdmins})`;
  const matching = and(eq(centers.isDemo, false), containsWords(q, centers.name, adminWords));
  const admins = jsonList<{ name: string; email: string }>({ name, email }, itsAdmins, sql`${createdAt}`);

  return database.inDirectory(async (tx) => {
    const total = await tx.$count(centers, matching);
    const pages = Math.max(1, Math.ceil(total / centersPerPage));
    const page = Math.min(wanted, pages);
    const rows = await tx
      .select({ center: centers, admins })
      .from(centers)
      .where(matching)
      .orderBy(desc(centers.createdAt), centers.id)
      .limit(centersPerPage)
      .offset((page - 1) * centersPerPage);
    const items = rows.map(({ center, ...rest }) => ({
      ...center,
      ...rest,
      ...standingOf({ center, config, now: clock.now() }),
      createdOn: dayAt(center.createdAt, center.timeZone),
    }));
    return { items, total, page, pages };
  });
}

/** The demo counts as no centre. */
export async function inRealCenter<T>(services: Services, id: string, work: (scope: Scope) => Promise<T>) {
  return found(
    await inCenter(services, id, async (scope) => (scope.center.isDemo ? undefined : work(scope))),
  );
}

export async function setPlan(scope: Scope, { plan, trialEndsOn, was }: Input<typeof api.setCenterPlan>) {
  await refuseStaleEdit(scope, api.setCenterPlan, was, () => describePlan(scope));
  const { tx, center } = scope;
  const trialEndsAt = trialEndsOn && after(startOfDay(addDays(trialEndsOn, 1), center.timeZone), -1);
  if (!hasChanges({ plan, trialEndsAt })) return describePlan(scope);

  const changed = await tx
    .update(centers)
    .set({ plan, trialEndsAt })
    .where(eq(centers.id, center.id))
    .returning();
  await recordAudit(scope, { action: 'subscription.grant', accountId: null });
  return describePlan({ ...scope, center: only(changed) });
}
