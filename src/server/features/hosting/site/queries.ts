import { not, sql } from 'drizzle-orm';
import type { PublicStats } from '#contract/features/hosting/site/endpoints.ts';
import { summariseReviews } from '#server/features/hosting/reviews/queries.ts';
import { after, minute } from '#server/platform/clock.ts';
import { only } from '#server/platform/db/sql.ts';
import { centers } from '#server/platform/db/tables.ts';
import type { Services } from '#server/platform/services.ts';

const lastCounts = new WeakMap<Services, { families: Promise<number>; until: Date }>();

/** It visits every centre, so all the visitors of one minute share one count. */
function countFamilies(services: Services): Promise<number> {
  const now = services.clock.now();
  const last = lastCounts.get(services);
  if (last && now < last.until) return last.families;

  const families = services.database.inDirectory(async (tx) => {
    const rows = await tx.select({ total: sql<number>`total` }).from(sql`count_families() as total`);
    return only(rows).total;
  });
  lastCounts.set(services, { families, until: after(now, minute) });
  families.catch(() => lastCounts.delete(services));
  return families;
}

export async function findPublicStats(services: Services): Promise<PublicStats> {
  const families = await countFamilies(services);
  return services.database.inDirectory(async (tx) => ({
    families,
    centers: await tx.$count(centers, not(centers.isDemo)),
    satisfied: (await summariseReviews(tx)).satisfiedPercent,
  }));
}
