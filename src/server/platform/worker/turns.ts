/**
 * Gives a function that runs at most `width` tasks at once. Those who wait take one turn each, so that a centre
 * with many tasks holds another's up by one at most.
 */
export function takingTurns(width: number) {
  const waiting = new Map<string, (() => void)[]>();
  let running = 0;

  function passOn(): void {
    const [first] = waiting;
    if (!first) return void (running -= 1);
    const [owner, [next, ...rest]] = first;
    waiting.delete(owner);
    if (rest.length > 0) waiting.set(owner, rest);
    next?.();
  }

  return async function inTurn<T>(owner: string, task: () => Promise<T>): Promise<T> {
    if (running < width) running += 1;
    else await new Promise<void>((resolve) => waiting.set(owner, [...(waiting.get(owner) ?? []), resolve]));
    try {
      return await task();
    } finally {
      passOn();
    }
  };
}
