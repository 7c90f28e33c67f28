import type { Database } from '../db/database.ts';
import { channel, type News } from './news.ts';

interface Subscriber {
  sessionHash: string;
  hear: (news: readonly News[]) => void;
  /** Resolves once it no longer uses the database. */
  end: () => Promise<void>;
}

export interface LiveHub {
  /** Gives the way to leave, or nothing while the server is stopping. */
  join: (centerId: string, subscriber: Subscriber) => (() => void) | undefined;
  countOf: (centerId: string, sessionHash: string) => number;
  close: () => Promise<void>;
}

/** A meal logged for ten children is ten changes, and should be one refresh. */
const gathering = 150;

/** Hands the changes of each centre to the streams that this instance holds for it. */
export async function openLiveHub(database: Database): Promise<LiveHub> {
  const byCenter = new Map<string, Set<Subscriber>>();
  const gathered = new Map<string, Set<string>>();
  let isClosed = false;

  function deliver(centerId: string): void {
    const news = [...(gathered.get(centerId) ?? [])].map((text) => JSON.parse(text) as News);
    gathered.delete(centerId);
    for (const subscriber of byCenter.get(centerId) ?? []) subscriber.hear(news);
  }

  function onMessage(payload: string): void {
    const [centerId = '', news = ''] = payload.split(' ');
    if (!byCenter.has(centerId)) return;
    if (!gathered.has(centerId)) setTimeout(deliver, gathering, centerId).unref();
    gathered.set(centerId, (gathered.get(centerId) ?? new Set<string>()).add(news));
  }

  async function endAll(): Promise<void> {
    await Promise.all(
      [...byCenter.values()].flatMap((subscribers) => [...subscribers].map(({ end }) => end())),
    );
  }

  // A client whose stream ends connects again and reads everything, which covers what was missed.
  await database.listen(channel, { onMessage, onGap: () => void endAll() });

  return {
    join(centerId, subscriber) {
      if (isClosed) return undefined;
      const subscribers = byCenter.get(centerId) ?? new Set();
      byCenter.set(centerId, subscribers.add(subscriber));
      return () => {
        if (subscribers.delete(subscriber) && subscribers.size === 0) byCenter.delete(centerId);
      };
    },
    countOf: (centerId, hash) =>
      [...(byCenter.get(centerId) ?? [])].filter(({ sessionHash }) => sessionHash === hash).length,
    close() {
      isClosed = true;
      return endAll();
    },
  };
}
