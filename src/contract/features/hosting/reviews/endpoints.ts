import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { clearable, Instant, Name, text } from '#contract/fields.ts';
import { limits } from '#contract/limits.ts';
import { bestRating, carouselSize, moderationPageSize, reviewStatuses } from './rules.ts';

const upTo = (max: number) => z.coerce.number<number>().int().min(1).max(max);

export const Review = z.object({
  id: z.string(),
  authorName: z.string().nullable(),
  content: z.string().describe('Empty for a rating alone'),
  rating: z.int(),
  approved: z.boolean(),
  createdAt: z.string(),
});

export type Review = z.output<typeof Review>;

export const ReviewSummary = z.object({
  count: z.int(),
  average: z.number().nullable().describe('To one decimal. Null while there is no review'),
  satisfiedPercent: z.int().nullable().describe('The share rated 4 or more. Null while there is no review'),
});

export type ReviewSummary = z.output<typeof ReviewSummary>;

export const ModerationList = z.object({
  reviews: z.array(Review),
  totalCount: z.int(),
  page: z.int().describe('The last page, when the one asked for is past it'),
  checkedAt: z.string(),
});

export type ModerationList = z.output<typeof ModerationList>;

export const listReviews = endpoint('GET /api/reviews', {
  summary: 'The published reviews, newest first',
  query: z.object({ limit: upTo(100).default(carouselSize) }),
  answer: z.array(Review),
});

export const getReviewSummary = endpoint('GET /api/reviews/summary', {
  summary: 'The figures of all the published reviews',
  answer: ReviewSummary,
});

export const createReview = endpoint('POST /api/reviews', {
  summary: 'Leave a review. It waits for approval, unless a super-admin writes it',
  body: z.object({
    authorName: clearable(Name),
    content: clearable(text(limits.commentLength)),
    rating: z.int().min(1).max(bestRating).default(bestRating),
  }),
  answer: Review,
  status: 201,
});

export const listReviewsToModerate = endpoint('GET /api/reviews/admin', {
  summary: 'The reviews of the whole installation, newest first',
  query: z.object({
    status: z.enum(reviewStatuses).default('all'),
    limit: upTo(100).default(moderationPageSize),
    page: upTo(1_000_000).default(1),
  }),
  answer: ModerationList,
});

export const countPendingReviews = endpoint('GET /api/reviews/pending-count', {
  summary: 'How many reviews wait for approval',
  query: z.object({
    since: Instant.optional().describe('Counts only those written after an earlier checkedAt'),
  }),
  answer: z.object({ pending: z.int(), checkedAt: z.string() }),
});

export const moderateReview = endpoint('PATCH /api/reviews/{id}', {
  summary: 'Publish a review, or withdraw it',
  body: z.object({ approved: z.boolean() }),
  answer: z.object({ review: Review }),
});

export const deleteReview = endpoint('DELETE /api/reviews/{id}', { summary: 'Delete a review for good' });
