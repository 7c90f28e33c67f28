import { eq } from 'drizzle-orm';
import { timeAt } from '#contract/clock-time.ts';
import { dayAt } from '#contract/days.ts';
import { enterDemo } from '#contract/features/hosting/demo/endpoints.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { deleteCenter, handOver, insertCenter, startSession } from '#server/features/identity/index.ts';
import { setNannyArchived, setParentArchived } from '#server/features/people/index.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { only, takeTurn } from '#server/platform/db/sql.ts';
import { centers } from '#server/platform/db/tables.ts';
import type { Feature } from '#server/platform/feature.ts';
import { publicRoute } from '#server/platform/http/route.ts';
import { found } from '#server/platform/refusal.ts';
import { inCenter, openScope, type Center, type Scope } from '#server/platform/scope.ts';
import { sweepCenter } from '#server/platform/storage/files.ts';
import { entryEmail } from './people.ts';
import { seedDemo } from './seed.ts';

const demo = {
  id: 'de300000-0000-4000-8000-000000000000',
  name: 'Les Lucioles (démo)',
  isDemo: true,
  plan: 'pro',
} as const;

const home = 'Europe/Paris';

/** By the demo's own clock. */
const hours = { earliestBuild: 10, latestBuild: 14, end: 17 };

const hourIn = (timeZone: string, now: Date) => Number(timeAt(now, timeZone).slice(0, 2));

/** A crèche at night shows nothing, so the demo then takes a time zone in which it is late morning, on the same date. */
function zoneAt(now: Date): string {
  const hour = hourIn(home, now);
  if (hour >= hours.earliestBuild && hour <= hours.latestBuild) return home;
  const homeOffset = (hour - now.getUTCHours() + 24) % 24;
  const offset = homeOffset + 11 - hour;
  // These names have the opposite sign.
  return `Etc/GMT${offset > 0 ? '-' : '+'}${Math.abs(offset)}`;
}

function isStale({ createdAt, timeZone }: Center, now: Date): boolean {
  return (
    dayAt(createdAt, home) !== dayAt(now, home) ||
    hourIn(timeZone, now) >= hours.end ||
    dayAt(createdAt, timeZone) !== dayAt(now, timeZone)
  );
}

/** Once the demo's afternoon is over, the next visitor builds it afresh. */
async function enterTodaysDemo(tx: Tx, now: Date) {
  await takeTurn(tx, 'demo');
  const [existing] = await tx.select().from(centers);
  if (existing && !isStale(existing, now)) return { center: existing, isNew: false };
  await deleteCenter(tx, demo.id);
  return { center: await insertCenter(tx, now, { ...demo, timeZone: zoneAt(now) }), isNew: true };
}

/** One visitor archiving the demo's nanny or parent must not shut the next one out. */
async function restoreEntrant(scope: Scope, accountId: string): Promise<void> {
  const [nanny] = await scope.tx.select().from(nannies).where(eq(nannies.accountId, accountId));
  if (nanny?.archivedAt) await setNannyArchived(scope, nanny.id, null);
  const [parent] = await scope.tx.select().from(parents).where(eq(parents.accountId, accountId));
  if (parent?.archivedAt) await setParentArchived(scope, parent.id, null);
}

export const demoFeature: Feature = {
  name: 'demo',
  routes: [
    publicRoute(enterDemo, {
      allow: (exchange) => exchange.offersDemo,
      async handle(exchange, { role }) {
        const outcome = await openScope(exchange.services, demo.id, enterTodaysDemo, async (scope) => {
          if (scope.isNew) await seedDemo(scope);
          const account = only(
            await scope.tx
              .select()
              .from(accounts)
              .where(eq(accounts.email, entryEmail(role))),
          );
          await restoreEntrant(scope, account.id);
          return startSession(scope, account.id, exchange.userAgent);
        });
        return handOver(exchange, found(outcome).result);
      },
    }),
  ],
  schedules: [
    {
      // Whatever visitors typed is gone within hours, even if no one comes back.
      name: 'demo.discard',
      cron: '7 * * * *',
      async run(services) {
        await inCenter(services, demo.id, async ({ tx, center, now }) => {
          if (isStale(center, now)) await deleteCenter(tx, demo.id);
        });
        await sweepCenter(services, demo.id);
      },
    },
  ],
};
