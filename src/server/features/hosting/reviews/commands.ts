import { eq } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import type { createReview, Review } from '#contract/features/hosting/reviews/endpoints.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Exchange } from '#server/platform/http/exchange.ts';
import { countAttempt, type Limit } from '#server/platform/http/rate-limits.ts';
import { ifSignedIn } from '#server/platform/http/route.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { announceReview } from './announce.ts';
import { toReview } from './queries.ts';
import { reviews } from './tables.ts';

const reviewsByAddress: Limit = { name: 'review', max: 20, minutes: 60 };

export async function submitReview(exchange: Exchange, input: Input<typeof createReview>): Promise<Review> {
  const { services } = exchange;
  await countAttempt(services, reviewsByAddress, exchange.address);
  const isSuperAdmin = await ifSignedIn(exchange, async ({ actor }) => actor.isSuperAdmin);
  const row = {
    ...input,
    content: input.content ?? '',
    approved: isSuperAdmin ?? false,
    createdAt: services.clock.now(),
  };
  const review = await services.database.inDirectory(async (tx) =>
    toReview(only(await tx.insert(reviews).values(row).returning())),
  );
  if (!review.approved) {
    // The review is saved, and the badge counts it: an error now would only make its author send it twice.
    await announceReview(services, review).catch((err: unknown) =>
      services.log.error({ err }, 'review not announced'),
    );
  }
  return review;
}

export async function setApproval({ tx }: Scope, { id, approved }: { id: string; approved: boolean }) {
  const [row] = await tx.update(reviews).set({ approved }).where(eq(reviews.id, id)).returning();
  return { review: toReview(found(row)) };
}

export async function removeReview({ tx }: Scope, { id }: { id: string }): Promise<void> {
  const [row] = await tx.delete(reviews).where(eq(reviews.id, id)).returning({ id: reviews.id });
  found(row);
}
