import type { Services } from '../services.ts';

/** Jobs share a few queues, so that slow work never holds up a message, and an idle server polls little. */
export const lanes = ['messages', 'pushes', 'files', 'chores', 'videos', 'backups'] as const;
export type Lane = (typeof lanes)[number];

/** Work for one centre, enqueued in a transaction. It may run twice, so it must be safe to repeat. */
export interface Job<Payload = never> {
  /** Stored with waiting jobs: do not rename it. */
  name: string;
  lane: Lane;
  /** How long after its transaction the job becomes due. */
  delaySeconds?: number;
  run: (services: Services, centerId: string, payload: Payload) => Promise<void>;
}

/** Work for the whole installation, on a timetable. One instance runs each occurrence. */
export interface Schedule {
  name: string;
  /** In UTC. */
  cron: string;
  /** By default, `chores`. */
  lane?: Lane;
  run: (services: Services) => Promise<void>;
}
