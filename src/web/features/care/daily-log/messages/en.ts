import { en as count } from '#web/lib/plural.ts';
import type fr from './fr.ts';

export default {
  title: 'Their day',
  dayOf: (name) => `${name}’s day`,
  earlierDays: 'Earlier days',
  safety: 'Safety sheet',
  wholeDay: (more) => `Earlier: ${count(more, 'more moment')}`,
  stepper: { earlier: 'Previous day', later: 'Next day', pick: 'Go to day', today: 'Today' },
  now: {
    off: 'Not planned today',
    expected: (nanny) => (nanny ? `Expected by ${nanny} today` : 'Expected today'),
    absent: 'Absent today',
    here: (time) => `With us since ${time}`,
    asleep: (time) => `Napping since ${time}`,
    gone: (from, to) => `With us from ${from} to ${to}`,
  },
  past: {
    off: 'Not planned that day',
    expected: 'No arrival recorded that day',
    absent: 'Absent that day',
    here: (time) => `Arrived at ${time}`,
  },
  toCome: 'Meals, naps and little moments will appear here as the day goes on.',
  totals: {
    meals: (total) => (total > 1 ? 'Meals' : 'Meal'),
    millilitres: 'Bottle',
    sleep: 'Sleep',
    nappies: (total) => (total > 1 ? 'Nappies' : 'Nappy'),
  },
  arrival: 'Arrived',
  departure: 'Went home',
  collectedBy: (name) => `With ${name}`,
  napUntil: (duration, time) => `${duration}, until ${time}`,
  napWithoutEnd: 'Waking not recorded',
  fever: 'Fever',
  givenBy: (name) => `by ${name}`,
} satisfies typeof fr;
