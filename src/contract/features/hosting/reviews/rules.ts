export const reviewStatuses = ['all', 'pending', 'approved'] as const;
export type ReviewStatus = (typeof reviewStatuses)[number];

export const ratings = [1, 2, 3, 4, 5] as const;
export const bestRating = 5;
/** From this rating up, its author counts as satisfied. */
export const satisfiedRating = 4;

export const carouselSize = 6;
export const moderationPageSize = 10;
