/** A value that two people changed, each in their own way. `path` leads to it in the merged values. */
export interface Clash {
  path: string[];
  mine: unknown;
  theirs: unknown;
}

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

export function isSame(a: unknown, b: unknown): boolean {
  if (!isFields(a) || !isFields(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((name) => isSame(a[name], b[name]));
}

/** An item of a list is known by its `key`, or else by what it is, as an id is. */
const keyOf = (item: unknown) => (isFields(item) ? item.key : item);

/** What either side added is kept, and what either side removed is gone. */
function mergeLists(base: unknown[], mine: unknown[], theirs: unknown[], path: string[], clashes: Clash[]) {
  const find = (list: unknown[], key: unknown) => list.find((item) => keyOf(item) === key);
  return [...new Set([...theirs, ...mine].map(keyOf))]
    .map((key) => [base, mine, theirs].map((list) => find(list, key)))
    .filter(([before, ...sides]) => before === undefined || !sides.includes(undefined))
    .map(([before, ours, other], index) => mergeAt(before, ours, other, [...path, String(index)], clashes));
}

function mergeAt(base: unknown, mine: unknown, theirs: unknown, path: string[], clashes: Clash[]): unknown {
  if (isSame(mine, base)) return theirs;
  if (isSame(theirs, base) || isSame(mine, theirs)) return mine;
  if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs))
    return mergeLists(base, mine, theirs, path, clashes);
  if (isFields(mine) && isFields(theirs)) {
    const before = isFields(base) ? base : {};
    return Object.fromEntries(
      Object.keys({ ...theirs, ...mine }).map((name) => [
        name,
        mergeAt(before[name], mine[name], theirs[name], [...path, name], clashes),
      ]),
    );
  }
  clashes.push({ path, mine, theirs });
  return mine;
}

/** Two people's changes to `base`, together. Where they clash, `merged` holds `mine`. */
export function merge<Values>(base: Values, mine: Values, theirs: Values) {
  const clashes: Clash[] = [];
  return { merged: mergeAt(base, mine, theirs, [], clashes) as Values, clashes };
}

export function withValueAt<Values>(values: Values, [name, ...rest]: string[], value: unknown): Values {
  if (name === undefined) return value as Values;
  if (!isFields(values)) return values;
  const changed = withValueAt(values[name], rest, value);
  return (
    Array.isArray(values) ? values.with(Number(name), changed) : { ...values, [name]: changed }
  ) as Values;
}

/** The fields of `after` that differ from `before`. */
export function differences<Payload extends object>(before: Payload, after: Payload): Partial<Payload> {
  const earlier = new Map(Object.entries(before));
  return Object.fromEntries(
    Object.entries(after).filter(([name, value]) => value !== undefined && !isSame(value, earlier.get(name))),
  ) as Partial<Payload>;
}
