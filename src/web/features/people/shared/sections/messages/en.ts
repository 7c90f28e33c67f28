import * as plural from '#web/lib/plural.ts';
import type fr from './fr.ts';

export default {
  section: 'Section',
  all: 'All',
  move: {
    title: 'Move to a section',
    to: 'New section',
    none: 'None',
    from: 'From',
    submit: 'Save the move',
    done: 'Move saved.',
  },
  overbooking: {
    saved: 'Saved, but this is over the number of places.',
    title: 'Go over the number of places?',
    fault: (day, time, booked, places) =>
      `On ${day} at ${time}, there would be ${booked} children for ${plural.en(places, 'place')}`,
    inSection: (name) => `in the section ${name}.`,
    inCenter: 'in the centre.',
    hint: 'This is the first such moment: there may be others after it.',
    back: 'Go back',
    goOn: 'Go on anyway',
  },
} satisfies typeof fr;
