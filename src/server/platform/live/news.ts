import type { Change, Topic } from '#contract/live.ts';

export const channel = 'frimousse_changes';

/** All the staff hear of a change. With `family`, so do the child's guardians who have authority. */
export type News =
  | (Change & { audience: 'staff' | 'family' })
  | { audience: 'account'; accountId: string; topic?: Topic };
