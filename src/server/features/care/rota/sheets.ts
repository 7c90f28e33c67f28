import { sql } from 'drizzle-orm';
import { rotaPatterns, rotaShifts, rotaWeeks, workLimits } from './tables.ts';
import { type Sheets, both, is, partOf, sheetOf } from '#server/platform/sheets.ts';

export const rotaSheets: Sheets = {
  center: [
    sheetOf(rotaShifts, "Horaires de l'équipe", 'Rota'),
    sheetOf(rotaWeeks, "Semaines d'horaires", 'Weeks of the rota', 'version', 'knownGaps'),
    sheetOf(rotaPatterns, 'Semaines types', 'Patterns of the rota'),
    sheetOf(workLimits, 'Limites du temps de travail', 'Limits on working time'),
  ],
  own: ({ actor }) => [
    partOf(
      rotaShifts,
      ['Mes horaires', 'My rota'],
      both(is(rotaShifts.nannyId, actor.nannyId), sql`${rotaShifts.isPublished}`),
      ['date', 'startTime', 'endTime', 'breaks'],
    ),
  ],
  headings: {
    week: ['Semaine', 'Week'],
    startTime: ['Début', 'Start'],
    endTime: ['Fin', 'End'],
    breaks: ['Pauses', 'Breaks'],
    shifts: ['Horaires', 'Shifts'],
    sectionId: ['Section', 'Section'],
    isPinned: ['Épinglé', 'Pinned'],
    isPublished: ['Publié', 'Published'],
    publishedAt: ['Publiée le', 'Published at'],
    dayHours: ['Heures par jour', 'Hours a day'],
    weekHours: ['Heures par semaine', 'Hours a week'],
    averageHours: ['Moyenne sur 12 semaines', 'Average over 12 weeks'],
    dayRestHours: ['Repos quotidien (h)', 'Daily rest (h)'],
    weekRestHours: ['Repos hebdomadaire (h)', 'Weekly rest (h)'],
    breakAfterHours: ['Pause dès (h)', 'Break from (h)'],
    breakMinutes: ['Pause (min)', 'Break (min)'],
  },
};
