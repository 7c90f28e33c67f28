export const pastels = {
  sky: 'bg-sky',
  peach: 'bg-peach',
  butter: 'bg-butter',
  mint: 'bg-mint',
  lilac: 'bg-lilac',
  rose: 'bg-rose',
};
export type Pastel = keyof typeof pastels;

const cycle = Object.values(pastels);

/** The background class of a record, which stays the same on every screen. */
export function pastelOf(id: string): string {
  let hash = 0;
  for (const character of id) hash = (hash * 31 + character.charCodeAt(0)) % 9973;
  return cycle[hash % cycle.length] ?? pastels.sky;
}
