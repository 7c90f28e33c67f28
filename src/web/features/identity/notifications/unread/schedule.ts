const interval = 30_000;
const longestInterval = 120_000;
const highestLevel = 3;
const cacheLifetime = 15_000;
const leaderLifetime = 60_000;
const defaultRetryAfterSeconds = 10;

/** What an account's tabs share. Times are in milliseconds. */
export interface Polling {
  unread: number;
  countedAt: number;
  askedAt: number;
  /** Failures in a row. */
  level: number;
  /** How long after `askedAt` the server wants to hear nothing. */
  pause: number;
  /** The tab that polls, or empty. */
  leader: string;
  leaderSeenAt: number;
}

export const unasked: Polling = {
  unread: 0,
  countedAt: 0,
  askedAt: 0,
  level: 0,
  pause: 0,
  leader: '',
  leaderSeenAt: 0,
};

/** `timer` is routine, `arrival` a tab coming into view, and `news` a push. */
export type Occasion = 'timer' | 'arrival' | 'news';

/** Absolute, so that setting the device's clock back does not stop the polling. */
const age = (time: number, now: number) => Math.abs(now - time);

/** A tab keeps the lead, or takes it when no one has it or its holder has gone quiet. */
export function afterHeartbeat(state: Polling, tab: string, now: number): Polling {
  const mayLead = [tab, ''].includes(state.leader) || age(state.leaderSeenAt, now) > leaderLifetime;
  return mayLead ? { ...state, leader: tab, leaderSeenAt: now } : state;
}

export function afterLeaving(state: Polling, tab: string): Polling {
  return state.leader === tab ? { ...state, leader: '' } : state;
}

export function shouldAsk(state: Polling, tab: string, now: number, occasion: Occasion): boolean {
  const waited = age(state.askedAt, now);
  if (waited < state.pause) return false;
  if (occasion === 'news') return true;
  if (occasion === 'arrival') return age(state.countedAt, now) >= cacheLifetime;
  return state.leader === tab && waited >= Math.min(interval * 2 ** state.level, longestInterval);
}

export function afterCount(state: Polling, unread: number, now: number): Polling {
  return { ...state, unread, countedAt: now, askedAt: now, level: 0, pause: 0 };
}

/** Being told to slow down keeps the last count. Any other failure clears it. */
export function afterFailure(
  state: Polling,
  { status, retryAfterSeconds = defaultRetryAfterSeconds }: { status?: number; retryAfterSeconds?: number },
  now: number,
): Polling {
  const slower = { ...state, askedAt: now, level: Math.min(state.level + 1, highestLevel) };
  return status === 429 ? { ...slower, pause: retryAfterSeconds * 1000 } : { ...slower, unread: 0, pause: 0 };
}
