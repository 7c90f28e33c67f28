import { eq } from 'drizzle-orm';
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

function isStale({ createdAt, timeZone }: Center, now: Date): boolean {
  return dayAt(createdAt, timeZone) !== dayAt(now, timeZone);
}

/** The day's first visitor builds the demo afresh, around that day's date. */
async function enterTodaysDemo(tx: Tx, now: Date) {
  await takeTurn(tx, 'demo');
  const [existing] = await tx.select().from(centers);
  if (existing && !isStale(existing, now)) return { center: existing, isNew: false };
  await deleteCenter(tx, demo.id);
  return { center: await insertCenter(tx, now, demo), isNew: true };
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
      // Whatever visitors typed is gone by morning, even if no one comes back.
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
