import { and, desc, eq, gt, sql } from 'drizzle-orm';
import type { Input } from '#contract/endpoint.ts';
import type {
  listReviewsToModerate,
  ModerationList,
  Review,
  ReviewSummary,
} from '#contract/features/hosting/reviews/endpoints.ts';
import { satisfiedRating, type ReviewStatus } from '#contract/features/hosting/reviews/rules.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Scope } from '#server/platform/scope.ts';
import { reviews } from './tables.ts';

const having = (status: ReviewStatus) =>
  status === 'all' ? undefined : eq(reviews.approved, status === 'approved');

export function toReview(row: typeof reviews.$inferSelect): Review {
  return { ...row, createdAt: row.createdAt.toISOString() };
}

export async function findReviews(tx: Tx, status: ReviewStatus, limit: number, offset = 0) {
  const rows = await tx
    .select()
    .from(reviews)
    .where(having(status))
    .orderBy(desc(reviews.createdAt), reviews.id)
    .limit(limit)
    .offset(offset);
  return rows.map(toReview);
}

/** Covers every published review. Any transaction will do, since the table belongs to no centre. */
export async function summariseReviews(tx: Tx): Promise<ReviewSummary> {
  const { rating } = reviews;
  return only(
    await tx
      .select({
        count: sql<number>`count(*)::int`,
        average: sql<number | null>`round(avg(${rating}), 1)::float8`,
        satisfiedPercent: sql<number | null>`round(100 * avg((${rating} >= ${satisfiedRating})::int))::int`,
      })
      .from(reviews)
      .where(having('approved')),
  );
}

export async function findModerationList(
  { tx, now }: Scope,
  { status, limit, page: asked }: Input<typeof listReviewsToModerate>,
): Promise<ModerationList> {
  const totalCount = await tx.$count(reviews, having(status));
  const page = Math.max(1, Math.min(asked, Math.ceil(totalCount / limit)));
  const found = await findReviews(tx, status, limit, (page - 1) * limit);
  return { reviews: found, totalCount, page, checkedAt: now.toISOString() };
}

export async function countPending({ tx, now }: Scope, { since }: { since?: string }) {
  const isRecent = since === undefined ? undefined : gt(reviews.createdAt, new Date(since));
  return {
    pending: await tx.$count(reviews, and(having('pending'), isRecent)),
    checkedAt: now.toISOString(),
  };
}
