const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Whether all that `seen` says is still true of `current`. A field that is left out counts as null. */
function stillHolds(seen: unknown, current: unknown): boolean {
  if (!isObject(seen) || !isObject(current)) return (seen ?? null) === (current ?? null);
  if (Array.isArray(seen) && seen.length !== current.length) return false;
  return Object.entries(seen).every(([name, value]) => stillHolds(value, current[name]));
}

/** The fields that someone has changed since their values were read as `was`. */
export function changedSince(was: object, current: object): string[] {
  const now = new Map(Object.entries(current));
  return Object.entries(was)
    .filter(([name, seen]) => !stillHolds(seen, now.get(name)))
    .map(([name]) => name);
}
