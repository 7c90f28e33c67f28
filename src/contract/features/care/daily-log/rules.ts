export const entryKinds = ['meal', 'bottle', 'nap', 'nappy', 'temperature', 'mood', 'note'] as const;
export type EntryKind = (typeof entryKinds)[number];

export const meals = ['breakfast', 'lunch', 'snack', 'dinner'] as const;
type Meal = (typeof meals)[number];
export const portions = ['all', 'half', 'little', 'nothing'] as const;
export const nappies = ['wet', 'soiled', 'dry', 'potty'] as const;
export const moods = ['happy', 'calm', 'tired', 'upset'] as const;

export const bottleRange = { min: 5, max: 500 };
export const temperatureRange = { min: 34, max: 43 };
export const measureRanges: Partial<Record<EntryKind, typeof bottleRange>> = {
  bottle: bottleRange,
  temperature: temperatureRange,
};

export const feverFrom = 38;

export type Detail = 'meal' | 'eaten' | 'millilitres' | 'endedAt' | 'nappy' | 'celsius' | 'mood' | 'note';

/** What an entry of each kind must say. Any entry may have a note, and a nap an end. */
export const requiredDetails: Record<EntryKind, Detail[]> = {
  meal: ['eaten'],
  bottle: ['millilitres'],
  nap: [],
  nappy: ['nappy'],
  temperature: ['celsius'],
  mood: ['mood'],
  note: ['note'],
};

/** The meal that is served at `time`, which is `HH:MM`. */
export function mealAt(time: string): Meal {
  if (time < '10:30') return 'breakfast';
  if (time < '14:30') return 'lunch';
  return time < '18:00' ? 'snack' : 'dinner';
}

/** A meal that was named after its hour is renamed when that hour is corrected. */
export function mealMoved(meal: Meal | null, from: string, to: string): Meal | null {
  return meal === mealAt(from) ? mealAt(to) : meal;
}

/** Null while the child is still asleep. */
export function napMinutes({ at, endedAt }: { at: string; endedAt: string | null }): number | null {
  return endedAt === null ? null : Math.round((Date.parse(endedAt) - Date.parse(at)) / 60_000);
}

/** Enough for a night's sleep, in a centre that opens at night. */
export const longestNapHours = 14;

export const isNapTooLong = (nap: { at: string; endedAt: string | null }) =>
  (napMinutes(nap) ?? 0) > longestNapHours * 60;
