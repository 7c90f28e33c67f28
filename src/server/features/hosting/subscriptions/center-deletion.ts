import type { Input } from '#contract/endpoint.ts';
import * as api from '#contract/features/office/erasure/endpoints.ts';
import { exportFreshHours } from '#contract/features/office/erasure/rules.ts';
import { fold } from '#contract/names.ts';
import { asAdminByPassword, deleteCenter, notInDemo } from '#server/features/identity/index.ts';
import { invoices } from '#server/features/money/billing/tables.ts';
import { lastExports } from '#server/features/office/export/tables.ts';
import { exportNeeded, holdsSuperAdmin, wrongCenterName } from '#server/features/office/index.ts';
import { after, hour } from '#server/platform/clock.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import type { Feature } from '#server/platform/feature.ts';
import type { Exchange } from '#server/platform/http/exchange.ts';
import { anyone, publicRoute } from '#server/platform/http/route.ts';
import type { Job } from '#server/platform/jobs/job.ts';
import { inCenter, type Scope } from '#server/platform/scope.ts';
import type { Services } from '#server/platform/services.ts';
import { sweepCenter } from '#server/platform/storage/files.ts';
import { isStripeSetUp, stripeOf } from '#server/platform/stripe.ts';
import { findCustomer } from './queries.ts';

const removeCenterFiles: Job<null> = {
  name: 'erasure.remove_files',
  lane: 'files',
  async run({ storage }, centerId) {
    for await (const { id } of storage.list(centerId)) await storage.remove({ centerId, id });
  },
};

/** For an upload that was still arriving. It waits out the sweep's own grace period. */
const sweepDeletedCenter: Job<null> = {
  name: 'erasure.sweep_files',
  lane: 'files',
  delaySeconds: 12 * 3600,
  run: sweepCenter,
};

/** Invoices are never removed, so the same count means the same ones. */
async function refuseUnlessExported({ tx, now }: Scope): Promise<void> {
  await takeTurn(tx, 'invoices');
  const [last] = await tx.select().from(lastExports);
  const isFresh = last && last.finishedAt > after(now, -exportFreshHours * hour);
  if (!isFresh || last.documents !== (await tx.$count(invoices))) throw exportNeeded();
}

async function stopCharging(services: Services, customerId: string): Promise<void> {
  const stripe = stripeOf(services);
  // In this order: once no checkout can be paid, no subscription can appear after the look at them.
  await stripe.expireCheckouts(customerId);
  for (const { id, status } of await stripe.subscriptionsOf(customerId)) {
    if (status !== 'incomplete_expired') await stripe.cancel(id);
  }
}

/** Stripe comes first: if it fails nothing is deleted, and no one goes on paying for a centre that is gone. */
async function deleteOwnCenter(exchange: Exchange, input: Input<typeof api.deleteCenter>): Promise<void> {
  const { services } = exchange;
  const { centerId, customer } = await asAdminByPassword(exchange, input, async (scope, account) => {
    const { id, name, isDemo, hasSuperAdmin } = scope.center;
    if (isDemo) throw notInDemo();
    if (hasSuperAdmin && !account.isSuperAdmin) throw holdsSuperAdmin();
    if (fold(input.centerName) !== fold(name)) throw wrongCenterName(name);
    await refuseUnlessExported(scope);
    return { centerId: id, customer: await findCustomer(scope) };
  });
  if (customer && isStripeSetUp(services.config)) await stopCharging(services, customer.customerId);

  await inCenter(services, centerId, async (scope) => {
    await refuseUnlessExported(scope);
    await deleteCenter(scope.tx, centerId);
    await scope.enqueue(removeCenterFiles, null);
    await scope.enqueue(sweepDeletedCenter, null);
  });
  // The audit trail has gone with the centre.
  services.log.info({ centerId }, 'centre deleted');
}

export const centerDeletionFeature: Feature = {
  name: 'erasure',
  routes: [publicRoute(api.deleteCenter, { allow: anyone, handle: deleteOwnCenter })],
  jobs: [removeCenterFiles, sweepDeletedCenter],
};
