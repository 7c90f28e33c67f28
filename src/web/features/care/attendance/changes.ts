import type { Payload } from '#contract/endpoint.ts';
import type { changeEntry, LogEntry } from '#contract/features/care/daily-log/endpoints.ts';
import { limits } from '#contract/limits.ts';

export type Changes = Omit<Payload<typeof changeEntry>, 'id'>;

/**
 * A change may wait hours in the outbox. It names only what its author changed, and what they saw there, so
 * that it undoes no colleague's work.
 */
export function changesTo(entry: Partial<LogEntry>, wanted: Changes): Changes {
  const seen = new Map(Object.entries(entry));
  const changed = Object.entries(wanted).filter(
    ([name, value]) => value !== undefined && value !== seen.get(name),
  );
  const was = Object.fromEntries(changed.map(([name]) => [name, seen.get(name)]));
  return { ...Object.fromEntries(changed), was };
}

/** The end of a nap, and its undoing. A note written on waking follows the one from bedtime. */
export function waking(
  nap: Pick<LogEntry, 'note'>,
  endedAt: string,
  added: string,
): Record<'changes' | 'undoing', Changes> {
  const asleep = { endedAt: null, note: nap.note };
  const note = [nap.note, added].filter(Boolean).join('\n').slice(0, limits.commentLength) || null;
  const awake = { endedAt, note };
  return { changes: changesTo(asleep, awake), undoing: changesTo(awake, asleep) };
}
