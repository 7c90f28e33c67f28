import type { LogEntry } from '#contract/features/daily-log/endpoints.ts';
import { limits } from '#contract/limits.ts';

/* A change may wait hours in the outbox. It names only what its author changed, so that it undoes no colleague's work. */

export type Changes = Partial<Pick<LogEntry, 'at' | 'endedAt' | 'note'>>;

export function differences(entry: Required<Changes>, { at, endedAt, note }: Required<Changes>): Changes {
  return {
    ...(at !== entry.at && { at }),
    ...(endedAt !== entry.endedAt && { endedAt }),
    ...(note !== entry.note && { note }),
  };
}

/** The end of a nap, and its undoing. A note written on waking follows the one from bedtime. */
export function waking(
  nap: Pick<LogEntry, 'note'>,
  endedAt: string,
  added: string,
): Record<'changes' | 'undoing', Changes> {
  if (!added) return { changes: { endedAt }, undoing: { endedAt: null } };
  const note = [nap.note, added].filter(Boolean).join('\n').slice(0, limits.commentLength);
  return { changes: { endedAt, note }, undoing: { endedAt: null, note: nap.note } };
}
