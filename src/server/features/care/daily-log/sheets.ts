import { sql } from 'drizzle-orm';
import { hasAuthority } from '#server/access/relationships.ts';
import { both, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { logEntries } from './tables.ts';

export const dailyLogSheets: Sheets = {
  center: [sheetOf(logEntries, 'Journal quotidien', 'Daily log')],
  own: (caller) => [
    partOf(
      logEntries,
      ['Journal quotidien', 'Daily log'],
      both(hasAuthority(caller, logEntries.childId), sql`${logEntries.removedAt} is null`),
      [
        'childId',
        'kind',
        'at',
        'meal',
        'eaten',
        'millilitres',
        'endedAt',
        'nappy',
        'celsius',
        'mood',
        'note',
      ],
    ),
  ],
  headings: {
    celsius: ['Température (°C)', 'Temperature (°C)'],
    eaten: ['Quantité mangée', 'Eaten'],
    endedAt: ['Fin', 'End'],
    millilitres: ['Millilitres', 'Millilitres'],
    mood: ['Humeur', 'Mood'],
    nappy: ['Change', 'Nappy'],
    removedAt: ['Retiré le', 'Removed on'],
  },
  choices: {
    meal: ['Repas', 'Meal'],
    bottle: ['Biberon', 'Bottle'],
    nap: ['Sieste', 'Nap'],
    nappy: ['Change', 'Nappy'],
    temperature: ['Température', 'Temperature'],
    mood: ['Humeur', 'Mood'],
    all: ['Tout', 'All'],
    half: ['La moitié', 'Half'],
    little: ['Un peu', 'A little'],
    nothing: ['Rien', 'Nothing'],
    wet: ['Mouillée', 'Wet'],
    soiled: ['Selles', 'Soiled'],
    dry: ['Sèche', 'Dry'],
    potty: ['Pot', 'Potty'],
    happy: ['Joyeux', 'Happy'],
    calm: ['Calme', 'Calm'],
    tired: ['Fatigué', 'Tired'],
    upset: ['Chagrin', 'Upset'],
  },
};
