import { addDays, eachDay, weekdayOf } from '#contract/days.ts';
import type { Priority, ReportType } from '#contract/features/care/reports/rules.ts';
import { closedBetween } from '#server/features/planning/index.ts';
import { only } from '#server/platform/db/sql.ts';
import { childCalled, type Cast } from '#server/platform/demo.ts';
import { backOn } from '#server/platform/demo.ts';
import type { Scope } from '#server/platform/scope.ts';
import { announceReport } from './announce.ts';
import { insertReading, insertReport } from './commands.ts';

interface Story {
  child: string;
  /** It happened on the child's last day at the centre that is at least this old. */
  daysAgo: number;
  time: string;
  type: ReportType;
  priority: Priority;
  summary: string;
  details: string;
  duration?: string;
  childrenInvolved?: number;
  /** How many of the child's guardians read it, the next day. */
  readers: number;
}

const stories: Story[] = [
  {
    child: 'Jean-Éloi',
    daysAgo: 58,
    time: '15:45',
    type: 'incident',
    priority: 'basse',
    summary: 'Pantalon trempé en arrosant les fraisiers',
    details: 'Changé tout de suite avec la tenue de rechange. Pensez à en rapporter une dans son sac.',
    readers: 1,
  },
  {
    child: 'Zoé',
    daysAgo: 41,
    time: '11:50',
    type: 'soin',
    priority: 'haute',
    summary: 'Rougeurs autour de la bouche après le repas',
    details:
      'Le menu ne contenait ni arachide ni œuf. Zoé respirait normalement et a continué à jouer. Sa maman a été appelée aussitôt, et les rougeurs avaient disparu vingt minutes plus tard.',
    readers: 2,
  },
  {
    child: 'Farid',
    daysAgo: 22,
    time: '08:50',
    type: 'comportement',
    priority: 'basse',
    summary: 'Séparation un peu difficile ce matin',
    details:
      "Farid s'est apaisé dans les bras, avec son doudou, puis a rejoint les autres pour les comptines.",
    duration: '10 minutes',
    readers: 1,
  },
  {
    child: 'Noé',
    daysAgo: 13,
    time: '14:20',
    type: 'soin',
    priority: 'basse',
    summary: 'Gencives sensibles : une dent arrive',
    details: "Pas de fièvre. L'anneau de dentition l'a soulagé, et il a dormi une heure et demie.",
    readers: 1,
  },
  {
    child: 'Éloïse',
    daysAgo: 8,
    time: '10:10',
    type: 'comportement',
    priority: 'moyenne',
    summary: 'Dispute autour du tricycle rouge',
    details:
      'Nous avons mis des mots sur sa colère, puis sorti le sablier pour faire chacun son tour. Les deux enfants ont fini la matinée en jouant ensemble.',
    duration: '5 minutes',
    childrenInvolved: 2,
    readers: 2,
  },
  {
    child: 'Léonie',
    daysAgo: 5,
    time: '16:05',
    type: 'incident',
    priority: 'moyenne',
    summary: 'Petite bosse au front en faisant ses premiers pas',
    details:
      'Léonie a perdu l’équilibre près du bac à livres. Poche de froid et câlin ; surveillée jusqu’au départ, elle a goûté et joué comme d’habitude.',
    readers: 1,
  },
  {
    child: 'Noé',
    daysAgo: 2,
    time: '09:30',
    type: 'comportement',
    priority: 'basse',
    summary: "Noé s'est mis debout tout seul !",
    details: "En s'appuyant sur le banc de l'entrée, très fier de lui. Il a recommencé toute la matinée.",
    duration: 'Toute la matinée',
    readers: 0,
  },
  {
    child: 'Ilyès',
    daysAgo: 1,
    time: '15:15',
    type: 'soin',
    priority: 'haute',
    summary: '38,4 °C au réveil de la sieste',
    details:
      'Nous avons allégé sa tenue, et Ilyès a bien bu. Sa maman, prévenue par téléphone, est venue le chercher à 16 h.',
    readers: 1,
  },
  {
    child: 'Zoé',
    daysAgo: 0,
    time: '08:40',
    type: 'incident',
    priority: 'moyenne',
    summary: 'Genou égratigné dans le jardin',
    details:
      "Zoé a trébuché en courant vers le toboggan. Nettoyé à l'eau et au savon, avec un pansement à étoiles qu'elle a choisi. Elle est repartie jouer aussitôt.",
    readers: 0,
  },
];

const announcedCount = 3;

/** Only the latest reports leave a notification: older ones would have been cleared by now. */
export async function seedReports(present: Scope, cast: Cast): Promise<void> {
  for (const [index, { child: firstName, daysAgo, readers, ...content }] of stories.entries()) {
    const child = childCalled(cast, firstName);
    const latest = addDays(present.today, -daysAgo);
    const earliest = addDays(latest, -13);
    const closed = await closedBetween(present, earliest, latest);
    const open = eachDay(earliest, latest).filter((day) => !closed.has(day));
    const date = open.findLast((day) => child.weekdays.includes(weekdayOf(day))) ?? latest;
    const scope = backOn(present, date);
    const report = await insertReport(scope, {
      ...content,
      date,
      childId: child.id,
      nannyId: child.nannyId ?? only(cast.nannyIds),
    });
    const nextDay = backOn(present, addDays(date, 1));
    for (const parentId of child.parentIds.slice(0, readers))
      await insertReading(nextDay, report.id, parentId);
    if (index >= stories.length - announcedCount) await announceReport(scope, report);
  }
}
