/** Those who wait for news of something that lives outside React. `subscribe` suits `useSyncExternalStore`. */
export function createListeners<News = void>() {
  const listeners = new Set<(news: News) => void>();
  return {
    count: () => listeners.size,

    /** Gives the function that stops it. */
    subscribe: (listener: (news: News) => void): (() => void) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },

    tell(news: News): void {
      for (const listener of listeners) listener(news);
    },
  };
}
