import { formatIn } from '#contract/format.ts';
import type { Language } from '#contract/language.ts';
import type { LogEntry } from './endpoints.ts';
import { napMinutes } from './rules.ts';

const fr = {
  kinds: {
    meal: 'Repas',
    bottle: 'Biberon',
    nap: 'Sieste',
    nappy: 'Change',
    temperature: 'Température',
    mood: 'Humeur',
    note: 'Note',
  },
  meals: { breakfast: 'Collation', lunch: 'Déjeuner', snack: 'Goûter', dinner: 'Dîner' },
  portions: { all: 'Tout mangé', half: 'La moitié', little: 'Un peu', nothing: 'Rien mangé' },
  nappies: { wet: 'Pipi', soiled: 'Selles', dry: 'Couche sèche', potty: 'Sur le pot' },
  moods: { happy: 'Bonne humeur', calm: 'Calme', tired: 'Fatigue', upset: 'Chagrin' },
  asleep: 'En cours',
};

const en: typeof fr = {
  kinds: {
    meal: 'Meal',
    bottle: 'Bottle',
    nap: 'Nap',
    nappy: 'Nappy',
    temperature: 'Temperature',
    mood: 'Mood',
    note: 'Note',
  },
  meals: { breakfast: 'Morning snack', lunch: 'Lunch', snack: 'Afternoon snack', dinner: 'Dinner' },
  portions: { all: 'Ate it all', half: 'About half', little: 'A little', nothing: 'Ate nothing' },
  nappies: { wet: 'Wet', soiled: 'Soiled', dry: 'Dry', potty: 'On the potty' },
  moods: { happy: 'Happy', calm: 'Calm', tired: 'Tired', upset: 'Upset' },
  asleep: 'Asleep',
};

export const logWords = { fr, en };

/** 45 min, 1 h 05, 2 h */
export function formatMinutes(minutes: number): string {
  if (minutes < 60) return `${minutes}\u00a0min`;
  const rest = minutes % 60 === 0 ? '' : `\u00a0${String(minutes % 60).padStart(2, '0')}`;
  return `${Math.floor(minutes / 60)}\u00a0h${rest}`;
}

/** An entry in words, the same for staff and families. Its `note` is left to the caller. */
export function describeEntry(entry: LogEntry, language: Language): { title: string; detail: string | null } {
  const words = logWords[language];
  const minutes = napMinutes(entry);
  const details = {
    meal: entry.eaten && words.portions[entry.eaten],
    bottle: `${entry.millilitres}\u00a0ml`,
    nap: minutes === null ? words.asleep : formatMinutes(minutes),
    nappy: entry.nappy && words.nappies[entry.nappy],
    temperature: `${formatIn(language).number(entry.celsius ?? 0)}\u00a0°C`,
    mood: entry.mood && words.moods[entry.mood],
    note: null,
  };
  return {
    title: entry.meal ? words.meals[entry.meal] : words.kinds[entry.kind],
    detail: details[entry.kind],
  };
}
