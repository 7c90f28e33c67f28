import { addDays, mondayOf } from '#contract/days.ts';
import { closedBetween } from '#server/features/planning/index.ts';
import type { Cast } from '#server/platform/demo.ts';
import { backOn } from '#server/platform/demo.ts';
import type { Scope } from '#server/platform/scope.ts';
import { announce } from './announce.ts';
import { insertActivity } from './commands.ts';

/** Days after Monday, start, end, indexes in the team, and its name last week, this week and next. */
type Habit = [number, string, string, number[], [string, string, string]];

const habits: Habit[] = [
  [0, '09:30', '10:30', [0], ['Comptines signées', 'Éveil musical', 'Chansons à gestes']],
  [0, '15:00', '16:30', [1, 2], ['Jeux libres', 'Jeux de construction', 'Jeux de cubes']],
  [1, '09:00', '10:30', [1], ['Parcours de motricité', 'Jeux de ballon', 'Baby gym']],
  [1, '10:00', '11:15', [0], ['Pâte à modeler', 'Peinture au doigt', 'Collage']],
  [1, '16:00', '16:45', [2], ['Goûter de fruits', 'Atelier cuisine', 'Goûter partagé']],
  [2, '09:00', '11:45', [0, 1, 2], ['Sortie au parc', 'Visite de la ferme', 'Sortie à la bibliothèque']],
  [2, '15:30', '16:00', [0], ['Histoires', 'Contes', 'Lecture']],
  [3, '10:00', '11:00', [2], ['Semis au potager', 'Jardinage', 'Chasse aux trésors au jardin']],
  [3, '14:30', '15:30', [1], ['Yoga des petits', 'Bacs sensoriels', 'Bulles de savon']],
  [4, '08:30', '09:15', [1], ['Accueil en musique', 'Coin lecture', 'Marionnettes']],
  [4, '10:00', '11:30', [0, 2], ['Dessin à la craie', 'Promenade au parc', 'Gommettes']],
  [4, '15:00', '16:30', [0], ['Danse', 'Danse et foulards', 'Petit bal']],
  [4, '15:30', '17:00', [1], ['Puzzles', 'Jeux libres', 'Dînette']],
];

const comments: Record<string, string> = {
  'Peinture au doigt': 'Prévoir des vêtements qui ne craignent rien.',
  'Visite de la ferme': 'Départ à 9 h précises. Pensez aux bottes et à une tenue de rechange.',
  'Promenade au parc': "En cas de pluie, nous resterons à l'intérieur.",
  'Sortie à la bibliothèque': 'Deux parents accompagnateurs sont les bienvenus.',
};

/** Last week, this week and next. Only next week's outing is announced. */
export async function seedActivities(scope: Scope, cast: Cast): Promise<void> {
  const lastMonday = addDays(mondayOf(scope.today), -7);
  const closed = await closedBetween(scope, lastMonday, addDays(lastMonday, 20));
  for (const [offset, startTime, endTime, team, names] of habits) {
    const nannyIds = cast.nannyIds.filter((_, index) => team.includes(index));
    for (const [week, name] of names.entries()) {
      const date = addDays(lastMonday, week * 7 + offset);
      if (closed.has(date)) continue;
      const draft = { date, startTime, endTime, name, nannyIds, comment: comments[name] };
      const id = await insertActivity(backOn(scope, lastMonday), draft);
      if (week === 2 && draft.comment) await announce(scope, 'added', { ...draft, id });
    }
  }
}
